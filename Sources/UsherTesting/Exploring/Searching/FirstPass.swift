/// Tries each move once in each place, breadth first. That gives the maps, and short ways to most faults.
///
/// Coordinators cannot be copied, so each try replays the way to its place in a new launch.
@MainActor
final class FirstPass<Root> {
  /// Moves to make at the end of a way, where `path` was showing.
  private typealias Try = (way: [Move], path: String, moves: [Move], key: Digest?)

  private let search: Search<Root>
  private var explorer: Explorer<Root> { search.explorer }
  private var queue: ArraySlice<Try> = []
  private var claimed: Set<Digest> = []
  /// The places that have had their own checks, which one that an escape has only passed through has not.
  private var checked: Set<Digest> = []
  private var seenValues: Set<Digest> = []

  init(_ search: Search<Root>) {
    self.search = search
  }

  func make() async {
    guard !Task.isCancelled else { return }
    await finish(search.launch())
    while !Task.isCancelled, let next = queue.popFirst() { await make(next) }
  }

  private func make(_ attempt: Try) async {
    guard let run = await search.replay(attempt.way), run.app.path == attempt.path else {
      return search.suspect(.replayDiffers, after: attempt.way)
    }
    let exits = run.situation.offers.filter { $0.role == .exit && !$0.gesture.isTab }
    for move in attempt.moves {
      guard await search.make(move, key: attempt.key, in: run) else { return }
    }
    if attempt.moves.count == 1, case .tap(let label, let target) = attempt.moves[0].gesture {
      var variants: [[Move]] = run.ignoresSecondTap ? [] : [[Move(.doubleTap(label, on: target))]]
      // Work that waits for the world is left in the place where it waits.
      if run.wasBusy, run.awaitedCall == nil {
        let hurried = Move(.tap(label, on: target), isHurried: true)
        variants += exits.map { [hurried, Move($0.gesture)] }
      }
      queue += variants.map { (attempt.way, attempt.path, $0, nil) }
    }
    await finish(run)
  }

  /// Queues the moves that are new where the run is, and then makes the checks that use it up.
  private func finish(_ run: Run<Root>) async {
    let way = run.moves
    let now = run.situation
    let isNew =
      now.places.count { search.tally.places.contains($0) && checked.insert($0).inserted } > 0
    if !run.isOver { enqueueMoves(of: run) }
    if explorer.relaunches, hasNewValues(run) || isNew, let twin = await search.replay(way) {
      await search.relaunch(twin)
    }
    // A place that has no moves is replayed too, or chance could pass for a dead end.
    if isNew, now.offers.isEmpty { queue.append((way, run.app.path, [], nil)) }
    // A screen with only its own way out is checked on each arrival, since a failure may have broken that.
    if isNew || (now.isConfined && way.contains(where: \.gesture.isFailure)) {
      await Escape(run: run).check()
    }
    // Whatever is still pending is now a late reply.
    for _ in 0..<8 {
      guard let reply = run.usualReply, await search.make(Move(reply), in: run) else { break }
    }
    await search.close(run)
  }

  /// One place can show several items, and a relaunch may give back only the first of them rightly.
  private func hasNewValues(_ run: Run<Root>) -> Bool {
    guard let front = run.host.front else { return false }
    return seenValues.insert(run.situation.place.and(search.reflector.values(of: front))).inserted
  }

  private func enqueueMoves(of run: Run<Root>) {
    let now = run.situation
    guard now.places.allSatisfy(search.tally.places.contains) else {
      search.tally.bounds.insert("maxStates (\(explorer.maxStates))")
      return
    }
    let others = (run.awaitedCall.map(run.replies(to:)) ?? []) + run.ticks + explorer.outsideMoves
    // Just after a failure, or its alert, the user tries again. The screen looks the same, and the app may not be.
    let failure = Digest(run.moves.suffix(2).last { $0.gesture.isFailure }?.gesture)
    let offered = now.offers.map { ($0.gesture, $0.role == .choice ? $0.key.and(failure) : $0.key) }
    let path = run.app.path
    for (gesture, key) in offered + others.map({ ($0, now.place.and(Digest($0))) })
    where !claimed.contains(key) {
      guard run.moves.count < explorer.maxMoves else {
        search.tally.bounds.insert("maxMoves (\(explorer.maxMoves))")
        return
      }
      claimed.insert(key)
      queue.append((run.moves, path, [Move(gesture)], key))
    }
  }
}
