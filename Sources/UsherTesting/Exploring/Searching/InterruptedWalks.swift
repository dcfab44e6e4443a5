/// Walks that begin something, do something else and come back, and so find what is late or left over.
///
/// What is begun is a call, which is left pending, or a change of stored state. Then comes an **interlude**: a choice
/// beside the caller, an exit, an event, or a move that ends many flows, as signing out does. Then the user goes
/// back to begin the same again.
@MainActor
struct InterruptedWalks<Root> {
  /// When the pending call is answered: after the interlude, when the user is back, or after the new call.
  private enum Lateness { case away, back, last }

  let search: Search<Root>

  func make() async {
    let graph = search.graph
    let choices = graph.controls.filter { $0.offer.role == .choice }
    let endedFlows = { (offer: Offer) in graph[offer]?.endedFlowCount ?? 0 }
    let endings = choices.map(\.offer).filter { endedFlows($0) > 0 }
      .sorted { endedFlows($0) > endedFlows($1) }
    let events = search.explorer.events.map { Offer(.given($0.name), .choice) }
    let departures = endings.prefix(1) + events
    let controls = choices + graph.controls.filter { $0.offer.role != .choice }
    for service in search.tally.services.sorted() {
      let callers = controls.filter { graph.callers[service]?.contains($0.offer.control) == true }
      // What no control calls may be called by the launch.
      await interrupt(callers.first?.offer.control, calling: service, by: departures, .away)
      if callers.isEmpty { await interrupt(nil, calling: service, by: departures) }
      for (caller, neighbours) in callers.prefix(2) {
        let near = neighbours.filter { $0.role == .choice }.prefix(8)
        let exit = neighbours.filter { $0.role == .exit }.prefix(1)
        // The second time round, the screen holds what the first has loaded.
        let all = endings.prefix(2) + events + exit + near + near
        await interrupt(caller.control, calling: service, by: all)
        await interrupt(caller.control, calling: service, by: exit[...], .back)
      }
    }
    for setter in search.dice.shuffled(search.setters.all).prefix(24) {
      for way in departures { await interrupt(setter.control, calling: nil, by: [way]) }
    }
  }

  private func interrupt(
    _ control: Digest?, calling service: String?, by interludes: ArraySlice<Offer>,
    _ lateness: Lateness = .last
  ) async {
    let again = service.map { search.graph.callers[$0] ?? [] } ?? [control ?? .none]
    var waiting = interludes
    var hasAdvanced = true
    while hasAdvanced, !waiting.isEmpty, !Task.isCancelled {
      search.graph.expectMostOffers()
      let walk = await Walk(search, length: 400)
      hasAdvanced = false
      if control == nil { walk.slowService = service }
      await walk.answerCalls()
      while let interlude = waiting.first {
        if let control {
          guard let offer = await walk.find([control]) else { break }
          walk.slowService = service
          await walk.follow(offer)
        }
        guard service == nil || walk.slowCall != nil else { break }
        hasAdvanced = true
        waiting.removeFirst()
        await make(interlude, andThenOneOf: again, lateness, in: walk)
        await walk.answerSlowCall()
        // The late reply may have begun a timer.
        guard !walk.run.ticks.isEmpty else { continue }
        await walk.allow(.tick)
        await walk.answerCalls()
      }
      await walk.finish()
    }
  }

  private func make(
    _ interlude: Offer, andThenOneOf again: Set<Digest>, _ lateness: Lateness, in walk: Walk<Root>
  ) async {
    let call = walk.slowCall
    if search.explorer.outsideMoves.contains(interlude.gesture) {
      await walk.allow(interlude.gesture)
      await walk.answerCalls()
    } else if let offer = await walk.find([interlude.control]) {
      await walk.follow(offer)
      if again.contains(offer.control) { return }
    }
    // A call that was cancelled can do no more harm.
    guard walk.slowCall === call else { return }
    if lateness == .away { await walk.answerSlowCall() }
    if let offer = await walk.find(again), lateness != .back { await walk.follow(offer) }
  }
}
