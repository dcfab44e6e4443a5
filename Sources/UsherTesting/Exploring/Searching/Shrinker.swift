import Usher

/// Shortens the way to a fault, and makes sure that the fault is real.
@MainActor
struct Shrinker<Root> {
  /// Moves that show the fault, with the path before each and after the last.
  private typealias Way = (moves: [Move], paths: [String], finding: Finding)

  /// Ways up to this length have each stretch and each pair of moves left out in turn.
  private static var thoroughLength: Int { 24 }

  let search: Search<Root>
  let fault: Fault

  /// `nil` for a false alarm, as when a task was still running unseen.
  func confirm(_ moves: [Move]) async -> Finding? {
    guard !Task.isCancelled else { return nil }
    if fault.kind != .nondeterminism, let way = await reproduce(by: moves) {
      let short = await shrink(way)
      // Shortening trusts quick replays, and so may have gone too far.
      for moves in short == way.moves ? [short] : [short, way.moves] {
        guard let finding = await reproduce(by: moves, isPatient: true)?.finding else { continue }
        if await isRealLeak(moves) { return finding }
      }
    }
    // It did not come again. That is a fault of its own if two patient replays go different ways.
    let first = await search.replay(moves, isPatient: true)
    let path = first?.app.path
    let second = await search.replay(moves, isPatient: true)
    guard path != second?.app.path, let run = first ?? second else { return nil }
    return run.finding(of: .replayDiffers)
  }

  /// For a fault that was certainly there, though no replay has shown it.
  func reportAsRace(_ moves: [Move]) async -> Finding? {
    let run = await search.start(isPatient: true)
    for move in moves { _ = await run.make(move) }
    var finding = run.finding(of: fault)
    finding.fault.remark =
      "These moves broke the rule, but not every time. Look for tasks that race."
    return finding
  }

  private func shrink(_ way: Way) async -> [Move] {
    var best = way
    // A stretch that comes back to the same screens is the likeliest to be needless. Without this step, a
    // tour of thousands of moves would be replayed for every few that it loses.
    var start = 0
    while start < best.moves.count, !Task.isCancelled {
      var ends = best.paths.indices.filter { $0 > start && best.paths[$0] == best.paths[start] }
      var shorter: Way?
      while shorter == nil, let end = ends.last {
        shorter = await reproduce(by: Array(best.moves[..<start] + best.moves[end...]))
        ends.removeLast((ends.count + 1) / 2)
      }
      if let shorter { best = shorter } else { start += 1 }
    }
    var untried = reductions(of: best.moves)[...]
    while !Task.isCancelled, let moves = untried.popFirst() {
      guard let shorter = await reproduce(by: moves) else { continue }
      best = shorter
      untried = reductions(of: best.moves)[...]
    }
    return best.moves
  }

  private func reductions(of moves: [Move]) -> [[Move]] {
    let isShort = moves.count <= Self.thoroughLength
    var all: [[Move]] = []
    for length in isShort ? Array(moves.indices.reversed().map { $0 + 1 }) : [8, 4, 2, 1] {
      all += (0...moves.count - length).map { Array(moves[..<$0] + moves[($0 + length)...]) }
    }
    for (index, move) in moves.enumerated() {
      if let plainer = move.plainer {
        all.append(moves[..<index] + [plainer] + moves[(index + 1)...])
      }
      guard isShort else { continue }
      all += moves.indices.dropFirst(index + 2).map {
        Array(moves[..<index] + moves[index + 1..<$0] + moves[($0 + 1)...])
      }
    }
    return all
  }

  /// Makes those of the moves that can be made, until the fault shows.
  private func reproduce(by moves: [Move], isPatient: Bool = false) async -> Way? {
    let run = await search.start(isPatient: isPatient)
    defer { search.reflector.noteOutliving(run.script.isClosed ? run.script.survivors : []) }
    var paths = [run.app.path]
    let isAtEnd = fault.kind == .deadEnd || fault.kind == .relaunch
    let current = { isAtEnd ? nil : run.script.faults.first { $0.key == fault.key } }
    var found = current()
    for move in moves where found == nil {
      guard await run.make(move) else { continue }
      paths.append(run.app.path)
      if !move.isHurried || fault.kind == .refusal || fault.kind == .warning { found = current() }
    }
    guard !isAtEnd || run.moves.last?.isHurried != true else { return nil }
    // The checks at the end make moves of their own.
    var way = (moves: run.moves, paths: paths, finding: run.finding(of: fault))
    if fault.kind == .relaunch { found = await run.script.faultOnRelaunch() }
    if fault.kind == .deadEnd { found = await deadEnd(of: run, isPatient: isPatient) }
    guard let found, found.key == fault.key else { return nil }
    way.finding.fault = found
    return way
  }

  /// One search may shut itself in by ill luck, so the last word is with three long ones, in other orders.
  private func deadEnd(of run: Run<Root>, isPatient: Bool) async -> Fault? {
    guard isPatient else { return await Escape(run: run, isChecked: false).deadEnd() }
    var found: Fault?
    for seed in 1...3 as ClosedRange<UInt64> {
      guard let fresh = await search.replay(run.moves) else { return nil }
      found = await Escape(run: fresh, isChecked: false, moveLimit: 1_000, seed: seed).deadEnd()
      if found?.key != fault.key { return nil }
    }
    return found
  }

  /// An object that the test itself keeps until the next launch is no leak.
  private func isRealLeak(_ moves: [Move]) async -> Bool {
    guard fault.kind == .leak, let run = await search.replay(moves, isPatient: true),
      run.app.leaks.isEmpty
    else { return true }
    let survivors = run.script.survivors.map { WeakReference($0) }
    guard let next = await search.replay(moves, isPatient: true) else { return false }
    return survivors.compactMap(\.object).contains { object in
      Fault(leakOf: typeName(type(of: object))).key == fault.key
        && !next.script.held.contains { $0.object === object }
    }
  }
}
