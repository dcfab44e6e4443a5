import Usher
import UsherHeadless

/// A move that can be made now.
struct Offer {
  enum Role {
    /// A tap, a dialog's button, a given move or a message.
    case choice
    /// Back, Cancel, a swipe or a change of tab.
    case exit
    /// A move that mostly does what an exit does, such as the Back menu.
    case minor
  }

  let gesture: Gesture
  let role: Role
  /// The same for the same move in the same place, in any launch.
  let key: Digest
  /// The same for the same button or tab, however its screen was reached and whatever that waits for.
  let control: Digest

  init(_ gesture: Gesture, _ role: Role, control: Digest = .none, at place: Digest = .none) {
    self.gesture = gesture
    self.role = role
    self.control = control
    key = place.and(control)
  }
}

/// Where a run is, and what the user can do there. It holds none of the app's objects.
struct Situation {
  /// The place of the screen in front.
  var place = Digest.none
  /// The place of each screen in reach.
  var places: [Digest] = []
  var offers: [Offer] = []
  /// What the user sees: the names and the labels of all that is in reach.
  var look = Digest.none
  /// How many modals and locks are up.
  var depth = 0
  /// Whether the top one cannot simply be closed, or else the front screen cannot be left.
  var isConfined = false
  var frontName = "an empty window"
  /// The names of the live screens in reach.
  var liveNames: [String] = []
}

/// Sorts screens into places, of which there are few enough to try each move in each.
///
/// A **place** is a screen's name without its brackets, in one tab and flow, with the same ways out, and
/// waiting for the same reply. The first few lines of screens that lead to it count as places of their own.
@MainActor
final class PlaceReader<Root> {
  private typealias Choice = (label: String, gesture: Gesture)
  private typealias Exit = (kind: String, gesture: Gesture, role: Offer.Role)

  private static var lineLimit: Int { 2 }
  /// Of labels that differ only in their numbers, this many count as moves of their own.
  private static var labelLimit: Int { 12 }

  private let explorer: Explorer<Root>
  private var members: [Digest: [Digest]] = [:]

  init(_ explorer: Explorer<Root>) {
    self.explorer = explorer
  }

  func situation(of run: Run<Root>) -> Situation {
    var now = Situation()
    guard !run.hasEnded else { return now }
    let host = run.host
    let front = host.front
    let active = host.active
    let refinement = Digest(run.script.root.flatMap { explorer.distinguish?($0) })
    let stacks = host.stacksInReach
    let hasSplit = stacks.contains { $0.filling?.kind.control == .split }
    let inReach = host.topScreens(of: stacks)
    now.liveNames = inReach.compactMap { $0.isLive ? $0.name : nil }
    var screens = inReach.filter { $0.screenType != nil && $0 !== front }
    if let front, front.screenType != nil || front.dialog != nil { screens.append(front) }
    now.place = refinement.and(run.awaitedCall?.name ?? "")
    for screen in screens {
      let name = screen.name
      let target = screen === front ? nil : Gesture.Target(screen, among: inReach)
      let exits = self.exits(from: screen, target, on: host)
      let choices = self.choices(on: screen, target, in: run)
      let owner = lane(of: screen).and(screen.dialog == nil ? name.stem : name.withoutNumbers)
      let waysOut = exits.reduce(Digest(hasSplit && host.isCompact)) { $0.and($1.kind) }
      let kind = owner.and(waysOut).and(screen === front ? now.place : refinement)
      let place = member(line(to: screen, in: stacks, on: active), of: kind, limit: Self.lineLimit)
      now.places.append(place)
      now.offers += exits.map { Offer($0.gesture, $0.role, control: owner.and($0.kind), at: place) }
      for (label, gesture) in choices {
        let button = member(
          Digest(label), of: owner.and(label.withoutNumbers), limit: Self.labelLimit)
        now.offers.append(Offer(gesture, .choice, control: button, at: place))
      }
      now.look = choices.reduce(now.look.and(name).and(Digest(screen.stackID))) { $0.and($1.label) }
      guard screen === front else { continue }
      now.place = place
      now.frontName = name
      now.isConfined = exits.isEmpty
    }
    if now.places.isEmpty { now.places = [now.place] }
    addTabs(host.tabs(in: stacks), to: &now, on: host)
    if hasSplit {
      now.offers.append(
        Offer(.width(isCompact: !host.isCompact), .minor, control: now.place.and("width")))
    }
    for link in host.inspector.isListening ? explorer.messages : [] {
      now.offers.append(Offer(.message(link), .choice, control: Digest(link), at: now.place))
    }
    now.depth = host.surfaces.reduce(0) { $0 + $1.showing.layers.count - ($1.isBlocking ? 0 : 1) }
    if now.depth > 0 {
      let top = active.showing.layers.dropFirst().last.flatMap { host.port.style(of: $0.id) }
      let canClose = now.offers.contains { $0.gesture == .cancel || $0.gesture == .swipeDown }
      now.isConfined = !canClose || top?.isDismissible != true
    }
    return now
  }

  private func addTabs(_ all: [ContainerLayout], to now: inout Situation, on host: HeadlessHost) {
    var counts: [String: Int] = [:]
    for tabs in all {
      for pane in tabs.panes {
        let title = host.port.label(of: pane.id)?.title ?? ""
        let target = Gesture.Target(name: title, index: counts[title] ?? 0)
        counts[title] = target.index + 1
        let tab = Digest(title.stem).and(target.index)
        if pane.id == tabs.selection {
          now.look = now.look.and(Digest(pane.id))
          now.offers.append(Offer(.tab(target), .minor, control: tab.and(now.place)))
        } else {
          let top = pane.front.top.flatMap(host.port.entry)?.name.stem
          now.isConfined = false
          now.offers.append(Offer(.tab(target), .exit, control: tab.and(top ?? "")))
        }
      }
    }
  }

  private func choices(on screen: Entry, _ target: Gesture.Target?, in run: Run<Root>) -> [Choice] {
    guard let dialog = screen.dialog else {
      var seen: Set<String> = []
      return explorer.given.labels(of: screen).filter { seen.insert($0).inserted }.map {
        ($0, .tap($0, on: target))
      }
        + run.script.givenMoves(on: screen).map { ($0.name, .given($0.name)) }
    }
    // Each button with the fields as they are, and each but Cancel with every sample text.
    let samples = dialog.fields.map { explorer.fieldTexts[$0.placeholder] ?? ["Sample"] }
    let entries = (0..<(samples.map(\.count).max() ?? 0)).map { round in
      samples.map { $0.isEmpty ? "" : $0[min(round, $0.count - 1)] }
    }
    return dialog.buttons.flatMap { button in
      let texts: [[String]?] = [nil] + (button.role == .cancel ? [] : entries)
      return texts.map { texts -> Choice in
        (
          ([button.title] + (texts ?? [])).joined(separator: "\n"),
          .choose(button.title, texts: texts)
        )
      }
    }
  }

  private func exits(from screen: Entry, _ target: Gesture.Target?, on host: HeadlessHost) -> [Exit]
  {
    var exits: [Exit] = []
    let chrome = host.port.chrome(of: screen.id)
    if chrome.back == .asking { exits.append(("asking", .back(steps: 1, from: target), .exit)) }
    if chrome.back == .system {
      exits.append(("back", .back(steps: 1, from: target), .exit))
      let limit = screen.stackID.flatMap { host.surface(showing: $0)?.backLimit(in: $0) } ?? 0
      if limit > 1 { exits.append(("menu", .back(steps: limit, from: target), .minor)) }
    }
    let hasCancel = chrome.cancel == .enabled && host.screenWithCancel === screen
    if hasCancel { exits.append(("cancel", .cancel, .exit)) }
    guard target == nil, let layer = host.active.showing.layers.last?.id,
      let style = host.port.style(of: layer)
    else { return exits }
    if host.canSwipeDown || (style.kind != .fullScreen && host.port.asksOnSwipe(layer)) {
      exits.append(("swipe", .swipeDown, exits.isEmpty ? .exit : .minor))
    }
    // No other drag changes what is in reach.
    for detent in style.largestUndimmedDetent == nil ? [] : style.detents
    where detent != host.port.detent(of: layer) {
      exits.append(("\(detent.size)", .drag(detent), .minor))
    }
    return exits
  }

  /// The screen's flow, and the tabs, columns and slots that lie around it.
  private func lane(of screen: Entry) -> Digest {
    var lane = Digest(screen.parent?.name)
    var next = screen.parent
    while let flow = next {
      switch flow.showing {
      case .tab(let title):
        lane = title.isEmpty ? lane.and(flow.paneIndex ?? 0) : lane.and(title.stem)
      case .slot(let name): lane = lane.and(name)
      case .column: lane = lane.and(flow.paneIndex ?? 0)
      case .overlay: lane = lane.and("overlay")
      case .push, .modal: break
      }
      next = flow.parent
    }
    return lane
  }

  /// The names of the screens in its stack, and of the one that its modal covers.
  private func line(to screen: Entry, in stacks: [StackLayout], on host: HeadlessHost) -> Digest {
    let own = stacks.last { $0.id == screen.stackID }?.screens ?? [screen.id]
    let covered = host.showing.layers.dropLast().last?.stack.front.top
    return (own + [covered ?? screen.id]).reduce(.none) { $0.and(host.port.entry($1)?.name ?? "") }
  }

  /// What stands for one of a family: itself if it was among the first, and otherwise the family.
  private func member(_ member: Digest, of family: Digest, limit: Int) -> Digest {
    let known = members[family] ?? []
    guard !known.contains(member) else { return family.and(member) }
    guard known.count < limit else { return family }
    members[family] = known + [member]
    return family.and(member)
  }
}

extension String {
  fileprivate var withoutNumbers: String {
    String(
      decoding: utf8.filter { $0 < UInt8(ascii: "0") || $0 > UInt8(ascii: "9") }, as: UTF8.self)
  }
}
