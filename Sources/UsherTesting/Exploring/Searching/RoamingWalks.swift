/// Walks that favour whatever has been tried least, and so find the faults that need an order of moves.
///
/// In each, one service is slow, and links and events come at a rate of its own.
@MainActor
final class RoamingWalks<Root> {
  private let search: Search<Root>
  /// How often each move has been tried, and from that, how far each place is from something tried little.
  private var tries: [Digest: Int] = [:]
  private var distances: [Digest: Int] = [:]

  init(_ search: Search<Root>) {
    self.search = search
  }

  func make(moves: Int) async {
    var left = moves
    var number = 0
    repeat {
      let services = search.tally.services.sorted()
      let slow = services.isEmpty ? nil : services[number % services.count]
      let length = min(left, [20, 60, 200][search.dice.roll(3)])
      let walk = await Walk(search, length: length, slowService: slow)
      await roam(walk)
      left -= await walk.finish(relaunching: search.explorer.relaunches && number % 2 == 1)
      number += 1
    } while left > 0 && !Task.isCancelled
  }

  /// It stops early when it has long made no move that is new to it, as in a corner of the app.
  private func roam(_ walk: Walk<Root>) async {
    let outsideOdds = [0, 30, 8, 15][search.dice.roll(4)]
    var made: Set<Digest> = []
    var staleMoves = 0
    while staleMoves < 20 + 3 * made.count, await walk.goesOn() {
      if let gesture = moveOfWorld(in: walk) ?? moveFromOutside(in: walk, oneIn: outsideOdds) {
        await walk.allow(gesture)
      } else if let offer = leastTried(in: walk) {
        staleMoves = made.insert(offer.key).inserted ? 0 : staleMoves + 1
        await make(offer, in: walk)
      }
    }
  }

  /// A reply or a tick, if it is time for one.
  private func moveOfWorld(in walk: Walk<Root>) -> Gesture? {
    let world = walk.run.world
    let isIdle = walk.offers.isEmpty
    for call in world.calls {
      let isSlow = call.name == walk.slowService
      guard isIdle || search.dice.roll(8) < (isSlow ? 1 : 6) else { continue }
      let replies = walk.run.replies(to: call)
      return search.dice.roll(2) == 0 ? search.dice.pick(replies) : replies.first
    }
    guard !world.sleepers.isEmpty, isIdle || search.dice.roll(6) == 0 else { return nil }
    return isIdle || search.dice.roll(2) == 0 ? .tick : .halfTick
  }

  private func moveFromOutside(in walk: Walk<Root>, oneIn odds: Int) -> Gesture? {
    // While the slow service is awaited, something from outside is most likely to do harm.
    guard odds > 0, search.dice.roll(walk.slowCall == nil ? odds : 4) == 0 else { return nil }
    let place = walk.run.situation.place
    let all = search.explorer.outsideMoves + search.explorer.messages.map(Gesture.message)
    guard let gesture = search.dice.pick(all, cheapestBy: { tries[place.and(Digest($0))] ?? 0 })
    else { return nil }
    tries[place.and(Digest(gesture)), default: 0] += 1
    return gesture
  }

  /// The move that has been tried least, or that leads towards one. Each visit corrects its place's distance.
  private func leastTried(in walk: Walk<Root>) -> Offer? {
    let cost = { [tries, distances, graph = search.graph] (offer: Offer) -> Int in
      // One more try is worth a detour of this many moves. Exits are mostly the library's, and are made on the way.
      let weight = offer.role == .choice ? 3 : 9
      let onward = graph[offer]?.destination.map { 1 + (distances[$0] ?? 0) }
      return min(weight * (tries[offer.key] ?? 0), onward ?? .max)
    }
    guard let offer = search.dice.pick(walk.offers, cheapestBy: cost) else { return nil }
    distances[walk.run.situation.place] = cost(offer)
    // Uneven counting makes some moves come several times in a row, and others rest for a while.
    tries[offer.key, default: 0] += [0, 1, 1, 2][search.dice.roll(4)]
    return offer
  }

  /// A tap is sometimes doubled, and sometimes followed by an exit before its work has had a turn.
  private func make(_ offer: Offer, in walk: Walk<Root>) async {
    guard case .tap(let label, let target) = offer.gesture else {
      return await walk.follow(offer, answers: false)
    }
    let gesture: Gesture = search.dice.roll(10) == 0 ? .doubleTap(label, on: target) : offer.gesture
    guard search.tally.hasAsyncWork, search.dice.roll(10) == 0,
      let exit = search.dice.pick(walk.offers.filter { $0.role == .exit })
    else { return await walk.follow(offer, by: gesture, answers: false) }
    guard await search.make(Move(gesture, isHurried: true), in: walk.run),
      await !search.make(Move(exit.gesture), in: walk.run)
    else { return }
    await walk.run.settleAfterAll()
    search.check(walk.run)
  }
}
