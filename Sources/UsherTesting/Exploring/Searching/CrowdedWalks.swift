/// Short walks that have one service called again and again, and end its calls in any order and any way.
///
/// They find the faults of calls that overlap, and those that need a run of failures.
@MainActor
struct CrowdedWalks<Root> {
  let search: Search<Root>

  func make() async {
    for service in search.tally.services.sorted() {
      for limit in [1, 2, 2, 2, 3, 3] where !Task.isCancelled { await crowd(service, upTo: limit) }
    }
  }

  /// `limit` is how many calls may be pending at once.
  private func crowd(_ service: String, upTo limit: Int) async {
    search.graph.expectMostOffers()
    let walk = await Walk(search, length: 400, slowService: service)
    walk.holdsEveryCall = true
    await walk.answerCalls()
    let callers = search.graph.callers[service] ?? []
    var caller = await walk.find(callers)
    let end = walk.run.moves.count + 30
    // A service that is polled is called again by waiting.
    var mayBePolled = limit == 1
    var isEndingAll = false
    while walk.run.moves.count < end, await walk.goesOn() {
      let calls = walk.run.world.calls.filter { $0.name == service }
      // Most such faults show only once every call has ended.
      isEndingAll = !calls.isEmpty && (isEndingAll || caller == nil || search.dice.roll(5) == 0)
      if isEndingAll || calls.count >= limit, let call = search.dice.pick(calls) {
        let replies = walk.run.replies(to: call)
        await walk.allow(search.dice.pick(replies + replies.prefix(limit - 1)) ?? replies[0])
        await walk.answerCalls()
      } else if mayBePolled, !walk.run.ticks.isEmpty {
        await walk.allow(.tick)
        mayBePolled = walk.slowCall != nil
      } else {
        caller = await walk.find(callers)
        if let caller { await walk.follow(caller) } else if calls.isEmpty { break }
      }
    }
    await walk.finish()
  }
}
