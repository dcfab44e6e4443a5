/// Walks that leave one call pending while the user gets on, and so find the replies that come too late.
///
/// Each holds a call, and makes a choice beside the one that caused it, so that their replies cross. Or it
/// leaves the screen, or signs out, and comes back until the service is called again. The old call is answered last.
@MainActor
struct LateReplyWalks<Root> {
  /// What happens while the call is pending.
  private enum Interlude {
    case choice(Offer)
    case exit
    /// A move that ends many flows, as signing out does.
    case ending(Offer)
    case event(String)
  }

  /// For each service, how many of the controls that call it are tried.
  private static var callerLimit: Int { 2 }
  /// How many of the moves that end the most flows are tried.
  private static var endingLimit: Int { 2 }

  private let search: Search<Root>

  init(_ search: Search<Root>) {
    self.search = search
  }

  func make() async {
    let graph = search.graph
    let choices = graph.controls.filter { $0.offer.role == .choice }
    let endedFlows = { (offer: Offer) in graph[offer]?.endedFlowCount ?? 0 }
    let endings = choices.map(\.offer).filter { endedFlows($0) > 0 }
      .sorted { endedFlows($0) > endedFlows($1) }.prefix(Self.endingLimit)
    let departures =
      [Interlude.exit] + endings.map(Interlude.ending)
      + search.explorer.events.map { .event($0.name) }
    let controls = choices + graph.controls.filter { $0.offer.role != .choice }
    let callers = search.tally.services.sorted().map { service in
      (service, controls.filter { graph[$0.offer]?.services.contains(service) == true })
    }
    for (service, callers) in callers {
      // What no control calls may be called by the launch.
      if callers.isEmpty { await hold(service, from: nil, through: departures) }
      for (caller, neighbours) in callers.prefix(Self.callerLimit) {
        let crossings = neighbours.prefix(8).map(Interlude.choice)
        // The second time round, the screen holds what the first has loaded.
        await hold(service, from: caller, through: departures + crossings + crossings)
      }
    }
  }

  private func hold(_ service: String, from caller: Offer?, through interludes: [Interlude]) async {
    var waiting = interludes[...]
    while !waiting.isEmpty, !Task.isCancelled, let walk = await Walk(search, length: 400) {
      let count = waiting.count
      walk.slowService = caller == nil ? service : nil
      await walk.answerCalls()
      while let interlude = waiting.first, await cause(service, by: caller, in: walk) {
        waiting.removeFirst()
        await make(interlude, in: walk)
        guard let call = walk.slowCall else { continue }
        walk.slowService = nil
        await walk.allow(walk.run.replies(to: call)[0])
        await walk.answerCalls()
      }
      await walk.finish()
      if waiting.count == count { return }
    }
  }

  /// Has the app call the service, and leaves that call pending. False if it cannot from here.
  private func cause(_ service: String, by caller: Offer?, in walk: Walk<Root>) async -> Bool {
    if let caller {
      walk.slowService = nil
      guard let offer = await walk.find({ $0.control == caller.control }) else { return false }
      walk.slowService = service
      await walk.follow(offer)
    }
    return walk.slowCall != nil
  }

  private func make(_ interlude: Interlude, in walk: Walk<Root>) async {
    let call = walk.slowCall
    switch interlude {
    case .choice(let choice):
      if let offer = walk.offers.first(where: { $0.control == choice.control }) {
        await walk.follow(offer)
      }
      return
    case .exit:
      guard let offer = walk.offers.first(where: { $0.role == .exit }) else { return }
      await walk.follow(offer)
    case .ending(let ending):
      guard let offer = await walk.find({ $0.control == ending.control }) else { return }
      await walk.follow(offer)
    case .event(let name):
      await walk.allow(.given(name))
      await walk.answerCalls()
    }
    // A call that was cancelled can do no more harm.
    guard let call, walk.slowCall === call else { return }
    let callsAgain = { self.search.graph[$0]?.services.contains(call.name) == true }
    if let offer = await walk.find(callsAgain) { await walk.follow(offer) }
  }
}
