import Foundation
import Usher
import UsherHeadless

/// What the first pass, the walks and the escapes share: launching, making a checked move, and the record of it all.
@MainActor
final class Search<Root> {
  /// A run, and where it is now.
  @MainActor
  final class Cursor {
    let run: Run<Root>
    var situation: Situation

    init(_ run: Run<Root>, _ situation: Situation) {
      self.run = run
      self.situation = situation
    }
  }

  /// A way to a fault. Each fault keeps a few, since one may turn out to be a false alarm.
  struct Suspect {
    let fault: Fault
    let moves: [Move]
  }

  let explorer: Explorer<Root>
  let reader: PlaceReader<Root>
  let reflector: Reflector
  let usage = Usage()
  let graph = MoveGraph()
  var tally = Tally()
  var dice: Dice
  private(set) var places: Set<Digest> = []
  /// The taps and answers that have been on offer.
  private(set) var choices: Set<Digest> = []
  private(set) var suspects: [String: [Suspect]] = [:]
  /// The keys of the rules that have stayed broken through a real wait, which no replay can clear.
  private var certain: Set<String> = []
  private let patience: MoveWatch.Patience
  private let survey = Survey()
  /// Each move that has been drawn, with where it led.
  private var drawn: Set<Digest> = []
  private var progress = Progress()
  private var file: FileHandle?

  init(_ explorer: Explorer<Root>, seed: UInt64) {
    self.explorer = explorer
    dice = Dice(seed: seed)
    reader = PlaceReader(explorer)
    reflector = Reflector(for: explorer)
    patience = MoveWatch.Patience(
      forTasks: min(max(explorer.timeout, .zero), .seconds(86_400)), forEndless: .milliseconds(20))
    guard let url = explorer.pathFile else { return }
    do {
      try Data().write(to: url)
      file = try FileHandle(forWritingTo: url)
    } catch {
      tally.addGap("The pathFile \(url.path) cannot be written: \(error.localizedDescription)")
    }
  }

  /// Launches the app, and makes `moves` without checking them. `nil` if one cannot be made.
  func replay(_ moves: [Move], care: Run<Root>.Care = .usual) async -> Run<Root>? {
    let script = Script(
      explorer, world: TestWorld(), patience: patience, usage: usage, reflector: reflector)
    let run = await Run(script, care: care, file: file)
    script.isChecking = false
    defer { script.isChecking = true }
    for move in moves {
      guard await run.make(move) else { return nil }
    }
    return run
  }

  /// Launches the app, and checks that.
  func launch() async -> Cursor? {
    guard let run = await replay([]) else { return nil }
    if drawn.isEmpty { survey.noteLaunch(of: run) }
    drawn.insert(.none)
    let cursor = Cursor(run, Situation())
    arrive(cursor)
    return cursor
  }

  /// Makes a move, checks what it has led to, and notes it. False if it cannot be made.
  func make(_ move: Move, key: Digest? = nil, at cursor: Cursor) async -> Bool {
    let run = cursor.run
    let start = MoveStart(move.gesture, in: run)
    let action = tally.nameIfIdleSoFar(of: move, from: start)
    let before = action.map { _ in
      (cursor.situation.look, run.world.callCount, reflector.storedDigest(on: run.host))
    }
    guard await run.make(move) else { return false }
    tally.note(move.gesture, from: start, in: run)
    progress.show(
      "\(places.count) places, \(tally.moveCount) moves, \(suspects.count) possible findings")
    // Until its work has had a turn, the app is in no state that a rule could be asked about.
    guard !move.isHurried else {
      for diagnostic in run.script.events.compactMap(\.diagnostic)
      where diagnostic.kind != .cancelledHandler {
        suspect(Fault(diagnostic), after: run.moves)
      }
      return true
    }
    if arrive(cursor).contains(where: { $0.kind == .invariant && !certain.contains($0.key) }) {
      await run.waitForReal(.milliseconds(50))
      certain.formUnion(run.script.brokenRules.map(\.key))
    }
    if let action, let before {
      let isChanged =
        !run.script.events.isEmpty || before.0 != cursor.situation.look
        || before.1 != run.world.callCount
      tally.note(action, hasEffect: isChanged || before.2 != reflector.storedDigest(on: run.host))
    }
    if let key, drawn.insert(key.and(cursor.situation.place)).inserted {
      survey.note(move.gesture, from: start, in: run)
    }
    return true
  }

  /// For a hurried move whose sequel could not be made.
  func catchUp(_ cursor: Cursor) async {
    await cursor.run.settleAfterAll()
    arrive(cursor)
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
    var known = suspects[fault.key] ?? []
    let weight = moves.weight
    guard !known.contains(where: { $0.moves == moves }) else { return }
    guard known.count < 3 || known.contains(where: { $0.moves.weight > weight }) else { return }
    known.insert(
      Suspect(fault: fault, moves: moves),
      at: known.firstIndex { $0.moves.weight > weight } ?? known.count)
    suspects[fault.key] = Array(known.prefix(3))
  }

  func report() async -> ExplorationReport {
    var findings: [(weight: Int, finding: Finding)] = []
    for key in suspects.keys.sorted() {
      progress.show("shortening finding \(findings.count + 1)")
      var confirmed: (weight: Int, finding: Finding)?
      for suspect in suspects[key] ?? [] where confirmed == nil {
        confirmed = await Shrinker(self, for: suspect.fault).confirm(suspect.moves)
      }
      if confirmed == nil, certain.contains(key), let suspect = suspects[key]?.first {
        confirmed = await Shrinker(self, for: suspect.fault).reportAsRace(suspect.moves)
      }
      if let confirmed,
        !findings.contains(where: { $0.finding.message == confirmed.finding.message })
      {
        findings.append(confirmed)
      }
    }

    progress.clear()
    if Task.isCancelled { tally.bounds.insert("the task was cancelled") }
    if findings.contains(where: { $0.finding.kind == .nondeterminism }) {
      tally.bounds.insert("the flow behaves differently on replay")
    }
    let sorted = findings.enumerated().sorted {
      ($0.element.weight, $0.offset) < ($1.element.weight, $1.offset)
    }
    return tally.report(
      sorted.map(\.element.finding), of: explorer, usage: usage, places: places.count,
      lastingTasks: patience.names, atlas: survey.atlas)
  }

  /// Returns what is wrong there.
  @discardableResult private func arrive(_ cursor: Cursor) -> [Fault] {
    let run = cursor.run
    let faults = run.script.faults
    for fault in faults { suspect(fault, after: run.moves) }
    cursor.situation = reader.situation(of: run)
    let known = places.count + choices.count

    for place in cursor.situation.places where !places.contains(place) {
      guard places.count < max(explorer.maxStates, 1) else { break }
      places.insert(place)
    }
    for offer in cursor.situation.offers where offer.role == .choice { choices.insert(offer.key) }
    tally.noteState(cursor.situation, of: run, isNew: places.count + choices.count > known)
    return faults
  }
}

extension [Move] {
  /// How hard they are to read. A hurried move and a closing window count for a little more.
  var weight: Int { reduce(0) { $0 + ($1.isHurried ? 4 : $1.gesture == .close ? 3 : 2) } }
}
