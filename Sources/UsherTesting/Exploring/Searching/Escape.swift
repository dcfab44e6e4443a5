import Usher
import UsherHeadless

/// Looks for a way out from where a run is: out of the top modal or lock, or else to anything new on screen.
///
/// It makes the moves that are open to the user, and lets the world answer. Links and events do not count.
@MainActor
struct Escape<Root> {
  private let search: Search<Root>
  private let cursor: Search<Root>.Cursor
  /// Whether its moves are checked and counted, as they are not while a finding is being shortened.
  var isChecked = true
  var moveLimit = 100
  var dice = Dice(seed: 1)

  init(_ search: Search<Root>, at cursor: Search<Root>.Cursor) {
    self.search = search
    self.cursor = cursor
  }

  /// Notes a dead end if there is one.
  @discardableResult func check() async -> Bool {
    let way = cursor.run.moves
    guard let fault = await deadEnd() else { return false }
    search.suspect(fault, after: way)
    // It may have walked into the trap only while it was looking.
    if cursor.run.moves != way { search.suspect(fault, after: cursor.run.moves) }
    return true
  }

  func deadEnd() async -> Fault? {
    let run = cursor.run
    let start = cursor.situation
    let host = run.host
    let floor =
      start.depth > 0 ? host.active.showing.layers.last?.stack.screens.first : host.front?.id
    let key = floor.flatMap { host.port.entry($0) }.map {
      "\($0.parent?.name ?? "") \($0.name.stem)"
    }
    var dice = dice
    var tries: [Digest: Int] = [:]
    var staleMoves = 0
    for step in 0..<moveLimit {
      // What cannot be operated may hold a way out.
      guard !run.hasEnded, !run.script.isStuck, !Task.isCancelled, step == 0 || !isOut(from: start)
      else { return nil }
      let given = search.explorer.given
      if host.screensInReach.contains(where: {
        given.inoperableType(of: $0) != nil && run.script.givenMoves(on: $0).isEmpty
          && !search.tally.hasOperated($0)
      }) {
        return nil
      }
      let look = cursor.situation.look
      let state = step < 4 ? look : look.plus(search.reflector.storedDigest(on: host))
      let exits = cursor.situation.offers.filter { $0.role == .exit }.map(\.gesture)
      let options =
        cursor.situation.offers.map(\.gesture) + run.world.calls.flatMap(run.replies(to:))
        + (run.world.sleepers.isEmpty ? [] : [.tick])
      let cost = { (gesture: Gesture) in
        let digest = Digest(gesture)
        // A failure comes last, or the search could break the way out that it is looking for.
        let rank = gesture.isFailure ? 1_500 : exits.contains(gesture) ? 0 : 1
        return 1_000 * tries[state.and(digest), default: 0] + 2
          * tries[look.and(digest).and(0), default: 0] + rank
      }
      guard let gesture = dice.pick(options, cheapestBy: cost), staleMoves < 8 + tries.count else {
        break
      }
      staleMoves = tries[state.and(Digest(gesture))] == nil ? 0 : staleMoves + 1
      tries[state.and(Digest(gesture)), default: 0] += 1
      tries[look.and(Digest(gesture)).and(0), default: 0] += 1
      await make(Move(gesture))
    }
    guard !run.hasEnded, !isOut(from: start) else { return nil }
    return Fault(
      .deadEnd, "From \(start.frontName) the user can neither go on nor leave.", key: key ?? "")
  }

  private func isOut(from start: Situation) -> Bool {
    let now = cursor.situation
    return start.depth > 0 ? now.depth < start.depth : now.look != start.look
  }

  private func make(_ move: Move) async {
    if isChecked {
      _ = await search.make(move, at: cursor)
    } else if await cursor.run.make(move) {
      cursor.situation = search.reader.situation(of: cursor.run)
    }
  }
}
