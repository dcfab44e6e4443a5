/// Walks that leave one call pending while the user gets on, and so find the replies that come too late.
///
/// While the call is held comes an **interlude**: a choice beside the one that made the call, an exit, an event,
/// or a move that ends many flows, as signing out does. Then the user goes wherever the service is called again,
/// and the old call is answered after the new one.
@MainActor
struct LateReplyWalks<Root> {
  let search: Search<Root>

  func make() async {
    let graph = search.graph
    let choices = graph.controls.filter { $0.offer.role == .choice }
    let endedFlows = { (offer: Offer) in graph[offer]?.endedFlowCount ?? 0 }
    let endings = choices.map(\.offer).filter { endedFlows($0) > 0 }
      .sorted { endedFlows($0) > endedFlows($1) }
    let departures =
      endings.prefix(2) + search.explorer.events.map { Offer(.given($0.name), .choice) }
    let controls = choices + graph.controls.filter { $0.offer.role != .choice }
    let callers = search.tally.services.sorted().map { service in
      (service, controls.filter { graph[$0.offer]?.services.contains(service) == true })
    }
    for (service, callers) in callers {
      // What no control calls may be called by the launch.
      if callers.isEmpty { await hold(service, from: nil, through: departures) }
      for (caller, neighbours) in callers.prefix(2) {
        let near = neighbours.filter { $0.role == .choice }.prefix(8)
        let exit = neighbours.filter { $0.role == .exit }.prefix(1)
        // The second time round, the screen holds what the first has loaded.
        await hold(service, from: caller, through: departures + exit + near + near)
      }
    }
  }

  private func hold(_ service: String, from caller: Offer?, through interludes: ArraySlice<Offer>)
    async
  {
    var waiting = interludes
    var hasAdvanced = true
    while hasAdvanced, !waiting.isEmpty, !Task.isCancelled {
      let walk = await Walk(search, length: 400, slowService: caller == nil ? service : nil)
      hasAdvanced = false
      await walk.answerCalls()
      while !waiting.isEmpty, let call = await call(service, by: caller, in: walk) {
        hasAdvanced = true
        await make(waiting.removeFirst(), holding: call, in: walk)
        walk.slowService = nil
        await walk.answerCalls()
      }
      await walk.finish()
    }
  }

  /// Has the app call the service, and leaves that call pending. `nil` if it cannot from here.
  private func call(_ service: String, by caller: Offer?, in walk: Walk<Root>) async -> TestWorld
    .Call?
  {
    if let caller, let offer = await walk.find({ $0.control == caller.control }) {
      walk.slowService = service
      await walk.follow(offer)
    }
    return walk.slowCall
  }

  private func make(_ interlude: Offer, holding call: TestWorld.Call, in walk: Walk<Root>) async {
    let callsAgain = { search.graph[$0]?.services.contains(call.name) == true }
    if search.explorer.outsideMoves.contains(interlude.gesture) {
      await walk.allow(interlude.gesture)
      await walk.answerCalls()
    } else if let offer = await walk.find({ $0.control == interlude.control }) {
      await walk.follow(offer)
      if callsAgain(offer) { return }
    }
    // A call that was cancelled can do no more harm.
    if walk.slowCall === call, let offer = await walk.find(callsAgain) { await walk.follow(offer) }
  }
}
