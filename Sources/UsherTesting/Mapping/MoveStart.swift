import Usher
import UsherHeadless

/// Where a move began. It holds none of the app's objects.
@MainActor
struct MoveStart {
  /// The screen or dialog that the move was made on.
  let place: Chart.Place?
  /// Its stack, then those from which it was opened.
  let stacks: [NodeID]
  /// The flows above that screen, nearest first and without containers.
  private(set) var owners: [(id: NodeID, name: String, parent: NodeID?)] = []
  /// Everything with a greater id was shown by the move.
  let mark: NodeID
  private(set) var isHoldingLink: Bool = false
  /// Whether a guard's question was open.
  private(set) var isAsking: Bool = false
  /// The flow at the foot of the overlay that the screen is in.
  private(set) var overlay: NodeID?
  /// For a reply that the screen was waiting for, the choice that made the call.
  private(set) var awaitedLabel: String?

  init<Root>(_ gesture: Gesture, in run: Run<Root>) {
    let host = run.host
    isHoldingLink = run.trail.isHoldingLink
    isAsking = host.inspector.isAskingToLeave
    let screen = gesture.screen(on: host)
    place = screen.map { Chart.Place($0) }
    stacks = run.trail.stacks(leadingTo: screen)
    mark = host.inspector.newestID
    var next = screen?.parent
    while let flow = next {
      if overlay == nil, flow.showing == .overlay { overlay = flow.id }
      if flow.containerKind == nil { owners.append((flow.id, flow.mapName, flow.parent?.id)) }
      next = flow.parent
    }
    if case .reply(let name, _, _) = gesture, let call = run.awaitedCall, call.name == name {
      awaitedLabel = run.label(leadingTo: call) ?? name
    }
  }

  /// The launch.
  init() {
    place = nil
    stacks = []
    mark = NodeID(0)
  }
}
