import Usher
import UsherHeadless

/// Looks for a way out from where a run is: out of the top modal or lock, or else to anything new on screen.
///
/// It makes the moves that are open to the user, and lets the world answer. Links and events do not count.
@MainActor
struct Escape<Root> {
  let run: Run<Root>
  /// Whether its moves are checked and counted, as they are not while a finding is being shortened.
  var isChecked = true
  var moveLimit = 100
  var seed: UInt64 = 1
  private var search: Search<Root> { run.script.search }

  /// Notes a dead end if there is one.
  @discardableResult func check() async -> Bool {
    let way = run.moves
    guard let fault = await deadEnd() else { return false }
    search.suspect(fault, after: way)
    // It may have walked into the trap only while it was looking.
    search.suspect(fault, after: run.moves)
    return true
  }

  func deadEnd() async -> Fault? {
    let start = run.situation
    let host = run.host
    let floor =
      start.depth > 0 ? host.active.showing.layers.last?.stack.screens.first : host.front?.id
    let key = floor.flatMap(host.port.entry).map { "\($0.parent?.name ?? "") \($0.name.stem)" }
    var dice = Dice(seed: seed)
    var tries: [Digest: Int] = [:]
    var staleMoves = 0
    for step in 0..<moveLimit {
      // What cannot be operated may hold a way out.
      guard !run.isOver, !Task.isCancelled, !isOut(from: start),
        !host.screensInReach.contains(where: { search.tally.isInoperable($0, in: run) })
      else { return nil }
      let now = run.situation
      let state = step < 4 ? now.look : now.look.plus(search.reflector.storedDigest(on: host))
      let exits = now.offers.filter { $0.role == .exit }.map(\.gesture)
      let options =
        now.offers.map(\.gesture) + run.world.calls.flatMap(run.replies(to:)) + run.ticks
      let cost = { (gesture: Gesture) in
        // A failure comes last, or the search could break the way out that it is looking for.
        let rank = gesture.isFailure ? 1_500 : exits.contains(gesture) ? 0 : 1
        let triesInState = tries[state.and(Digest(gesture))] ?? 0
        return 1_000 * triesInState + 2 * (tries[now.look.plus(Digest(gesture))] ?? 0) + rank
      }
      guard let gesture = dice.pick(options, cheapestBy: cost), staleMoves < 8 + tries.count else {
        break
      }
      staleMoves = tries[state.and(Digest(gesture))] == nil ? 0 : staleMoves + 1
      tries[state.and(Digest(gesture)), default: 0] += 1
      tries[now.look.plus(Digest(gesture)), default: 0] += 1
      _ = isChecked ? await search.make(Move(gesture), in: run) : await run.make(Move(gesture))
    }
    guard !run.hasEnded, !isOut(from: start) else { return nil }
    return Fault(
      .deadEnd, "From \(start.frontName) the user can neither go on nor leave.", key: key ?? "")
  }

  private func isOut(from start: Situation) -> Bool {
    start.depth > 0 ? run.situation.depth < start.depth : run.situation.look != start.look
  }
}
