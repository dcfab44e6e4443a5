import Usher
import UsherHeadless

/// Gathers what was seen, and what was not, as moves are made.
@MainActor
final class Tally {
  /// How many names with brackets are listed for one screen.
  private static let nameLimit = 32

  var bounds: Set<String> = []
  // Which of the things that a test has given were ever put to use.
  var askedNames: Set<String> = []
  var askedTypes: [ObjectIdentifier: Any.Type] = [:]
  var foundTypes: Set<ObjectIdentifier> = []
  /// The indexes of the rules whose `before` has held.
  var checkedRules: Set<Int> = []
  var madeMoves: Set<String> = []
  var appearedTypes: Set<String> = []
  /// For each action and link, whether it has ever done anything.
  var actions: [String: Bool] = [:]
  private(set) var places: Set<Digest> = []
  /// The taps and answers that have been on offer.
  private(set) var choices: Set<Digest> = []
  private(set) var moveCount = 0
  /// The names of the calls that the app has made to the world.
  private(set) var services: Set<String> = []
  private(set) var hasAsyncWork = false
  private var gaps: Set<String> = []
  private var replies: Set<Gesture> = []
  private var outcomes: Set<String> = []
  private var droppedTaps: Set<String> = []
  private var cancelledCalls: Set<String> = []
  /// The names of the screens that have been in reach, by their stems.
  private var screens: [String: Set<String>] = [:]
  /// The names and stems of all screens and dialogs that have been shown, in reach or not.
  private var shownNames: Set<String> = []
  /// For each type of screen, why it has never offered anything to try, or `nil` once it has.
  private var obstacles: [String: String?] = [:]
  private var takenMessages: Set<String> = []
  /// For each thing that has a guard, whether that has ever been raised.
  private var guards: [String: Bool] = [:]

  func addGap(_ text: String) { gaps.insert(text) }

  /// Whether a screen can do things that cannot be tried, as all of its type have so far.
  func isInoperable<Root>(_ screen: Entry, in run: Run<Root>) -> Bool {
    guard let type = run.script.explorer.given.inoperableType(of: screen) else { return false }
    return obstacles[type] != .some(nil) && run.script.givenMoves(on: screen).isEmpty
  }

  /// The name of a tap, unless it is known to do something.
  func nameIfIdleSoFar(of move: Move, from start: MoveStart) -> String? {
    guard !move.isHurried, case .tap(let label, _) = move.gesture else { return nil }
    let name = "\(start.place?.name ?? ""): \(label)"
    return actions[name] == true || actions.count > 10_000 ? nil : name
  }

  func note<Root>(_ gesture: Gesture, from start: MoveStart, in run: Run<Root>) {
    moveCount += 1
    if run.wasBusy { hasAsyncWork = true }
    let isTaken = run.request?.status != .noMatch
    switch gesture {
    case .link(let link): actions["link: \(link)"] = actions["link: \(link)"] == true || isTaken
    case .message(let link): if isTaken { takenMessages.insert(link) }
    case .reply(let name, _, let answer): replies.insert(.reply(name, call: 0, answer: answer))
    case .tap(let label, _), .doubleTap(let label, _):
      guard run.ignoresSecondTap, droppedTaps.count < 10_000 else { break }
      droppedTaps.insert("\(start.place?.name ?? ""): \(label)")
    default: break
    }
  }

  func noteState<Root>(of run: Run<Root>) {
    let now = run.situation
    let known = places.count + choices.count
    for place in now.places where places.count < max(run.script.explorer.maxStates, 1) {
      places.insert(place)
    }
    for offer in now.offers where offer.role == .choice { choices.insert(offer.key) }
    for call in run.world.calls { services.insert(call.name) }
    for event in run.script.events { note(event, in: run) }
    for (node, isRaised) in run.host.inspector.guards {
      let name = run.firstName(of: node)
      if guards[name] != true { guards[name] = isRaised() }
    }
    for name in now.liveNames where screens[name.stem, default: []].count < Self.nameLimit {
      screens[name.stem, default: []].insert(name)
    }
    guard places.count + choices.count > known else { return }
    let dialogs = run.host.front.map { $0.dialog == nil ? [] : [$0] } ?? []
    for screen in dialogs + run.host.screensInReach where screen.isLive {
      noteObstacles(on: screen, in: run)
    }
  }

  private func note<Root>(_ event: NavigationEvent, in run: Run<Root>) {
    if let diagnostic = event.diagnostic, diagnostic.kind == .cancelledHandler {
      cancelledCalls.insert("\(diagnostic.flow) at \(diagnostic.file):\(diagnostic.line)")
    } else if event.kind == .shown {
      shownNames.insert(event.name.stem)
      if shownNames.count < 10_000 { shownNames.insert(event.name) }
    } else if event.kind == .flowEnded, outcomes.count < 1_000 {
      let ofRoot = event.owner == nil ? run.app.outcome?.summary : nil
      outcomes.insert(
        "\(event.name): \(ofRoot ?? event.reason.map { "cancelled(\($0))" } ?? "finished")")
    }
  }

  private func noteObstacles<Root>(on screen: Entry, in run: Run<Root>) {
    let given = run.script.explorer.given
    if let label = given.sharedLabel(on: screen) {
      addGap(
        "\(screen.nameInMaps) has two moves labelled \"\(label)\", and only the first is tried.")
    }
    guard screen.dialog == nil else { return }
    if let type = given.misfit(of: screen) {
      addGap("\(screen.name) cannot send a \(type), which `actions` lists for it.")
    }
    if given.rows == nil, screen.screen is any RowHoldingScreen, run.host.inspector.takesRoutes {
      addGap("Plain views may have rows that show routes. Set `rows`, to [:] if there are none.")
    }
    guard let type = screen.typeName, obstacles[type] != .some(nil) else { return }
    let advice =
      screen.screen?.lacksSamples == true
      ? "\(type) never had any sampleActions. List some or, if its view loads them on appearing, do that with `onAppear`."
      : "\(type) has no actions to send. List it in `actions`, with none if it has no exits of its own."
    obstacles[type] = .some(isInoperable(screen, in: run) ? advice : nil)
  }

  func report<Root>(
    _ findings: [Finding], of explorer: Explorer<Root>,
    lastingTasks: Set<String>, atlas: Atlas
  ) -> ExplorationReport {
    let inoperable = obstacles.filter { $0.value != nil }
    let stops = bounds.sorted()
    let covered = [
      (replies.count, "kind of reply", "kinds of reply"), (services.count, "service", "services"),
      (guards.count { $0.value }, "raised guard", "raised guards"),
      (explorer.rules.count, "rule", "rules"),
    ].filter { $0.0 > 0 }.map { "\($0) \($0 == 1 ? $1 : $2)" }
    let orders = ", and most orders of overlapping calls and of the moves made while one is pending"
    return ExplorationReport(
      findings: findings,
      gaps: stops.map { "The search stopped at \($0)." }
        + (gaps.union(inoperable.values.compactMap { $0 }) + unused(of: explorer)).sorted(),
      boundsReached: stops, stateCount: places.count, moveCount: moveCount,
      screens: screens.values.joined().sorted(),
      outcomes: outcomes.sorted(), idleActions: actions.filter { !$0.value }.keys.sorted(),
      droppedDoubleTaps: droppedTaps.sorted(), cancelledCalls: cancelledCalls.sorted(),
      lastingTasks: lastingTasks.sorted(),
      coverage: (covered.isEmpty ? "" : "Covered: \(covered.joined(separator: ", ")). ")
        + "Not covered: most combinations of stored values\(services.isEmpty ? "" : orders). Other seeds try others.",
      mapBounds: stops + inoperable.keys.sorted().map { "\($0), which cannot be operated" },
      atlas: atlas)
  }

  /// A line for each thing that the app or the test has, and that never came into play.
  private func unused<Root>(of explorer: Explorer<Root>) -> [String] {
    var lines = guards.filter { !$0.value }.keys.map {
      "The guard of \($0) was never raised. Give the explorer a `move` that raises it."
    }
    lines += explorer.expectedScreens.filter { !shownNames.contains($0) }.map {
      "The expected screen \($0) never came."
    }
    lines += askedNames.subtracting(shownNames).map {
      "A rule asks about \($0), and no screen had that name."
    }
    lines += askedTypes.filter { !foundTypes.contains($0.key) }.map {
      "A rule asks about \(typeName($0.value)), and no such screen was up."
    }
    lines += explorer.rules.indices.filter {
      explorer.rules[$0].before != nil && !checkedRules.contains($0)
    }
    .map { "The `before` of the rule \"\(explorer.rules[$0].name)\" never held." }
    lines += explorer.givenMoves.filter { !madeMoves.contains($0.name) }.map {
      "The move \"\($0.name)\" was never made, since no \(typeName($0.type)) came into reach."
    }
    lines += explorer.appearances.filter { !appearedTypes.contains($0.name) }.map {
      "No \($0.name) appeared, though `onAppear` names it."
    }
    lines += explorer.messages.filter { !takenMessages.contains($0) }.map {
      "No flow ever took the message \($0)."
    }
    return lines
      + explorer.given.names.subtracting(shownNames).map {
        "No screen was named \($0), which `actions` or `rows` lists."
      }
  }
}

extension Outcome<Any> {
  fileprivate var summary: String {
    switch self {
    case .finished(let value): value is Void ? "finished" : "finished(\(value))"
    case .cancelled(let reason): "cancelled(\(reason))"
    }
  }
}
