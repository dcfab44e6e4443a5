import Usher
import UsherHeadless

/// What a map needs to remember of one launch's earlier moves, to draw the next.
@MainActor
struct Trail {
  /// The name of the last choice, which labels its arrows.
  var lastLabel: String?
  /// The stacks from which each screen was opened, nearest first.
  private var openers: [NodeID: [NodeID]] = [:]
  private var waitingLink: RouteRequest?

  var isHoldingLink: Bool { waitingLink?.status == .waiting }

  /// The screen's own stack, then those from which it was opened.
  func stacks(leadingTo screen: Entry?) -> [NodeID] {
    guard let screen else { return [] }
    let earlier = openers[screen.id] ?? []
    guard let own = screen.stackID, own != earlier.first else { return earlier }
    return [own] + earlier.prefix(8)
  }

  /// A map names an action by its case, since a sample's label may be mere data.
  mutating func note(_ action: Any, labelled label: String) {
    let isEnum = Mirror(reflecting: action).displayStyle == .enum
    lastLabel = isEnum ? ActionIdentity.name(of: action) : label
  }

  mutating func note(_ link: RouteRequest?) {
    if link?.status == .waiting { waitingLink = link }
  }

  mutating func note(_ events: [NavigationEvent], from stacks: [NodeID]) {
    for event in events where event.kind == .shown || event.kind == .left {
      if let node = event.node { openers[node] = event.kind == .shown ? stacks : nil }
    }
  }
}
