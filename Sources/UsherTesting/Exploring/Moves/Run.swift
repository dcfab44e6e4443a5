import Foundation
import Usher
import UsherHeadless

/// One launch of the app in a world of its own, and the moves made on it so far.
@MainActor
final class Run<Root> {
  let script: Script<Root>
  let app: TestHost<Any>
  private(set) var moves: [Move] = []
  private var code: [String] = []
  /// Whether the last move left async work running.
  private(set) var wasBusy = false
  /// Whether a second tap, straight after the last move's, would have done nothing.
  private(set) var ignoresSecondTap = false
  /// What became of the last link or message.
  private(set) var request: RouteRequest?
  private(set) var trail = Trail()
  /// The screen that was in front when each call was made, and the choice that had led to it.
  private var callOrigins: [Int: (screen: NodeID?, label: String?)] = [:]
  private var firstNames: [NodeID: String] = [:]
  private var knownSituation: Situation?
  /// Whether it waits for real after each move, in case a task is running unseen, and writes its moves as code.
  private let isPatient: Bool
  private let file: FileHandle?

  init(_ script: Script<Root>, isPatient: Bool, file: FileHandle?) async {
    self.script = script
    self.isPatient = isPatient
    self.file = file
    try? file?.truncate(atOffset: 0)
    app = script.app ?? script.launch()
    await settle()
  }

  var host: HeadlessHost { app.host }
  var world: TestWorld { script.world }
  var hasEnded: Bool { app.outcome != nil }
  var isOver: Bool { hasEnded || script.isStuck }
  var ticks: [Gesture] { world.sleepers.isEmpty ? [] : [.tick] }
  /// The next of the moves that leave nothing pending, if anything is.
  var usualReply: Gesture? { world.calls.first.flatMap { replies(to: $0).first } }

  var situation: Situation {
    if knownSituation == nil { knownSituation = script.search.reader.situation(of: self) }
    return knownSituation ?? Situation()
  }

  /// The oldest pending call that was made while the front screen was in front.
  var awaitedCall: TestWorld.Call? {
    guard !world.calls.isEmpty else { return nil }
    let front = host.front?.id
    return world.calls.first { callOrigins[$0.id]?.screen == front }
  }

  /// An `InlineFlow` is named after its first screen, and must stay the same flow when it replaces that.
  func firstName(of node: Node) -> String {
    let name = firstNames[node.id] ?? (node as? Flow)?.mapName ?? node.name.stem
    firstNames[node.id] = name
    return name
  }

  func label(leadingTo call: TestWorld.Call) -> String? { callOrigins[call.id]?.label }

  /// Each way in which a call can end, the usual one first.
  func replies(to call: TestWorld.Call) -> [Gesture] {
    let index = world.calls.prefix { $0 !== call }.count { $0.name == call.name }
    let answers: [Int?] = Array(0..<call.answerCount) + (call.canFail ? [nil] : [])
    return answers.map { .reply(call.name, call: index, answer: $0) }
  }

  func finding(of fault: Fault) -> Finding {
    Finding(fault: fault, path: app.path, code: code, weight: moves.weight)
  }

  /// False if the move cannot be made.
  func make(_ move: Move) async -> Bool {
    let gesture = move.gesture
    let screen = gesture.screen(on: host)
    let stacks = trail.stacks(leadingTo: screen)
    let lineCount = code.count
    if isPatient || file != nil { write(code(of: gesture, on: screen)) }
    let isMade = try? host.move(name(of: gesture, on: screen)) { try perform(gesture, on: screen) }
    guard isMade == true else {
      code.removeLast(code.count - lineCount)
      return false
    }
    knownSituation = nil
    moves.append(move)
    if !move.isHurried { await settle() }
    trail.note(script.events, from: stacks)
    return true
  }

  /// Gives a task that is running unseen the time to finish.
  func waitForReal(_ duration: Duration) async {
    try? await Task.sleep(for: duration)
    await app.watch.waitUntilQuiet()
    knownSituation = nil
  }

  /// Makes the last move an unhurried one.
  func settleAfterAll() async {
    if let last = moves.popLast() { moves.append(Move(last.gesture)) }
    knownSituation = nil
    await settle()
  }

  private func perform(_ gesture: Gesture, on screen: Entry?) throws -> Bool {
    switch gesture {
    case .tap(let label, _): return tap(label, on: screen, times: 1)
    case .doubleTap(let label, _): return tap(label, on: screen, times: 2)
    case .back(let steps, nil): try app.back(steps: steps)
    case .back(let steps, let target?):
      try host.back(from: screen?.id, named: target.name, steps: steps)
    case .swipeDown: try app.swipeDown()
    case .cancel: try app.tapCancel()
    case .drag(let detent): try app.dragSheet(to: detent)
    case .choose(let title, let texts):
      try host.choose(title, entering: texts)
      trail.lastLabel = title
    case .tab(let tab): try app.selectTab(tab.name, index: tab.index)
    case .width(let isCompact): app.isCompact = isCompact
    case .link(let link):
      request = app.open(link: link)
      trail.note(request)
    case .message(let link): request = app.open(link: link)
    case .given(let name):
      trail.lastLabel = name
      return script.perform(name)
    case .reply(let name, let call, let answer?): try world.answer(name, with: answer, call: call)
    case .reply(let name, let call, nil): try world.fail(name, call: call)
    case .tick, .halfTick:
      guard let delay = delay(of: gesture) else { return false }
      world.advance(by: delay)
    case .close: app.close()
    }
    return true
  }

  private func tap(_ label: String, on screen: Entry?, times: Int) -> Bool {
    guard let screen, let tap = script.explorer.given.tap(labelled: label, on: screen) else {
      return false
    }
    for _ in 0..<times { tap.make(on: screen) }
    if script.isChecking { ignoresSecondTap = screen.ignores(tap.value) }
    trail.note(tap.value, labelled: label)
    host.driver.update()
    return true
  }

  private func delay(of tick: Gesture) -> Duration? {
    guard let deadline = world.sleepers.first?.deadline else { return nil }
    let whole = deadline - world.time.now
    // Whole milliseconds, so that the line in a test lets exactly as much time pass.
    return tick == .tick ? whole : .milliseconds((whole / .milliseconds(2)).rounded(.down))
  }

  private func settle() async {
    // Replayed moves are not tallied, so names are taken here.
    defer { for (node, _) in host.inspector.guards { _ = firstName(of: node) } }
    let eventCount = script.events.count
    wasBusy = !app.watch.isQuiet || !host.inspector.isQuiet
    await app.watch.waitUntilQuiet()
    if isPatient { await waitForReal(.milliseconds(10)) }
    script.isStuck = world.isIdle && !host.inspector.isQuiet && !Task.isCancelled
    if script.isStuck, isPatient {
      script.isStuck = await !app.settle(timeout: script.explorer.timeout)
    }
    if wasBusy || script.events.count != eventCount { write(["await app.settle()"]) }
    guard !world.calls.isEmpty || !callOrigins.isEmpty else { return }
    let origin = (host.front?.id, trail.lastLabel)
    callOrigins = Dictionary(
      uniqueKeysWithValues: world.calls.map { ($0.id, callOrigins[$0.id] ?? origin) })
  }

  private func name(of gesture: Gesture, on screen: Entry?) -> String {
    switch gesture {
    case .tap(let label, _), .doubleTap(let label, _), .choose(let label, _):
      "\(label) on \(screen?.nameInMaps ?? "a screen")"
    default: gesture.code
    }
  }

  private func code(of gesture: Gesture, on screen: Entry?) -> [String] {
    switch gesture {
    case .tick, .halfTick:
      let (seconds, attoseconds) = (delay(of: gesture) ?? .zero).components
      let rest =
        attoseconds == 0 ? "" : " + .nanoseconds(\((attoseconds + 999_999_999) / 1_000_000_000))"
      return ["world.advance(by: .seconds(\(seconds))\(rest))"]
    case .tap(let label, _), .doubleTap(let label, _):
      guard let screen, let tap = script.explorer.given.tap(labelled: label, on: screen),
        tap.source != .sample
      else { break }
      let line = tap.code(on: Gesture.Target(screen, among: host.screensInReach))
      if case .tap = gesture { return [line] }
      return [line, line]
    default: break
    }
    return [gesture.code]
  }

  private func write(_ lines: [String]) {
    code += lines
    try? file?.write(contentsOf: Data(lines.map { $0 + "\n" }.joined().utf8))
  }
}
