import Foundation
import Usher

/// What all the launches of one exploration share: making a checked move, and the record of it all.
@MainActor
final class Search<Root> {
  /// A way to a fault. Each fault keeps a few, since one may turn out to be a false alarm.
  private typealias Suspect = (fault: Fault, moves: [Move])

  let explorer: Explorer<Root>
  let reader: PlaceReader<Root>
  let reflector: Reflector
  let patience: MoveWatch.Patience
  let graph = MoveGraph()
  let setters = Setters()
  let tally = Tally()
  var dice: Dice
  private var suspects: [String: [Suspect]] = [:]
  /// The keys of the rules that have stayed broken through a real wait, which no replay can clear.
  private var certain: Set<String> = []
  private let survey = Survey()
  /// Each move that has been drawn, with where it led.
  private var drawn: Set<Digest> = []
  private var progress = Progress()
  private lazy var file: FileHandle? = openPathFile()

  init(_ explorer: Explorer<Root>, seed: UInt64, isPatient: Bool = true) {
    self.explorer = explorer
    dice = Dice(seed: seed)
    reader = PlaceReader(explorer)
    reflector = Reflector(for: explorer)
    patience = MoveWatch.Patience(forTasks: isPatient ? explorer.timeout : .zero)
  }

  func start(isPatient: Bool = false) async -> Run<Root> {
    await Run(Script(self, world: TestWorld()), isPatient: isPatient, file: file)
  }

  /// Launches the app, and makes `moves` without checking them. `nil` if one cannot be made.
  func replay(_ moves: [Move], isPatient: Bool = false) async -> Run<Root>? {
    let run = await start(isPatient: isPatient)
    run.script.isChecking = false
    defer { run.script.isChecking = true }
    for move in moves {
      guard await run.make(move) else { return nil }
    }
    return run
  }

  /// Launches the app, and checks that.
  func launch() async -> Run<Root> {
    let run = await start()
    if drawn.insert(.none).inserted { survey.noteLaunch(of: run) }
    check(run)
    return run
  }

  /// Makes a move, checks what it has led to, and notes it. False if it cannot be made.
  @discardableResult func make(_ move: Move, key: Digest? = nil, in run: Run<Root>) async -> Bool {
    let start = MoveStart(move.gesture, in: run)
    let idleTap = tally.nameIfIdleSoFar(of: move, from: start)
    let before = idleTap.map { _ in visibleState(of: run) }
    guard await run.make(move) else { return false }
    tally.note(move.gesture, from: start, in: run)
    progress.show(
      "\(tally.places.count) places, \(tally.moveCount) moves, \(suspects.count) possible findings")
    // Until its work has had a turn, the app is in no state that a rule could be asked about.
    guard !move.isHurried else {
      for fault in run.script.raisedFaults { suspect(fault, after: run.moves) }
      return true
    }
    if check(run).contains(where: { $0.kind == .invariant && !certain.contains($0.key) }) {
      await run.waitForReal(.milliseconds(50))
      certain.formUnion(run.script.brokenRules.map(\.key))
    }
    if let idleTap {
      tally.actions[idleTap] = !run.script.events.isEmpty || visibleState(of: run) != before
    }
    if let key, drawn.insert(key.and(run.situation.place)).inserted {
      survey.note(move.gesture, from: start, in: run)
    }
    return true
  }

  /// Notes where a run is, and returns what is wrong there.
  @discardableResult func check(_ run: Run<Root>) -> [Fault] {
    let faults = run.script.faults
    for fault in faults { suspect(fault, after: run.moves) }
    tally.noteState(of: run)
    return faults
  }

  /// Closes the window, lets what is pending end, and checks for leaks.
  func close(_ run: Run<Root>) async {
    var next = run.script.isStuck ? nil : Gesture.close
    for _ in 0..<20 {
      guard let gesture = next, await run.make(Move(gesture)) else { break }
      for fault in run.script.faults { suspect(fault, after: run.moves) }
      next = run.usualReply ?? (run.world.isIdle ? nil : .tick)
    }
    reflector.noteOutliving(run.script.survivors)
  }

  func relaunch(_ run: Run<Root>) async {
    if let fault = await run.script.faultOnRelaunch() { suspect(fault, after: run.moves) }
  }

  func suspect(_ fault: Fault, after moves: [Move]) {
    let known = suspects[fault.key] ?? []
    guard !known.contains(where: { $0.moves == moves }) else { return }
    let all = (known + [(fault, moves)]).sorted { $0.moves.weight < $1.moves.weight }
    suspects[fault.key] = Array(all.prefix(3))
  }

  func report() async -> ExplorationReport {
    var findings: [Finding] = []
    for (key, ways) in suspects.sorted(by: { $0.key < $1.key }) {
      progress.show("shortening finding \(findings.count + 1)")
      var found: Finding?
      for way in ways where found == nil {
        found = await Shrinker(search: self, fault: way.fault).confirm(way.moves)
      }
      if found == nil, certain.contains(key), let way = ways.first {
        found = await Shrinker(search: self, fault: way.fault).reportAsRace(way.moves)
      }
      if let found, !findings.contains(where: { $0.message == found.message }) {
        findings.append(found)
      }
    }
    progress.clear()
    if Task.isCancelled { tally.bounds.insert("the task was cancelled") }
    if findings.contains(where: { $0.kind == .nondeterminism }) {
      tally.bounds.insert("the flow behaves differently on replay")
    }
    return tally.report(
      findings.sorted { $0.weight < $1.weight }, of: explorer, lastingTasks: patience.names,
      atlas: survey.atlas)
  }

  /// All that a tap can be seen to change without navigating.
  private func visibleState(of run: Run<Root>) -> Digest {
    run.situation.look.and(run.world.callCount).and(reflector.storedDigest(on: run.host))
  }

  private func openPathFile() -> FileHandle? {
    guard let url = explorer.pathFile else { return nil }
    do {
      try Data().write(to: url)
      return try FileHandle(forWritingTo: url)
    } catch {
      tally.addGap("The pathFile \(url.path) cannot be written: \(error.localizedDescription)")
      return nil
    }
  }
}

extension [Move] {
  /// How hard they are to read. A hurried move and a closing window count for a little more.
  var weight: Int { reduce(0) { $0 + ($1.isHurried ? 4 : $1.gesture == .close ? 3 : 2) } }
}
