/// One launch that is walked through, with what every kind of walk does alike.
@MainActor
final class Walk<Root> {
  /// A walk that stays this long where it cannot simply leave looks for the way out.
  private static var confinementLimit: Int { 30 }

  let run: Run<Root>
  /// The first call of this service is left pending when the others are answered.
  var slowService: String?
  /// Whether its later calls are left pending too.
  var holdsEveryCall = false
  /// Moves that are on offer everywhere.
  var links: [Offer] = []
  private let search: Search<Root>
  private let length: Int
  /// The choice that was last made on each screen.
  private var lastChoices: Set<Digest> = []
  private var route: ArraySlice<Offer> = []
  /// How often each move has been made since a route was last followed to its end.
  private var detours: [Digest: Int] = [:]
  private var confinedMoves = 0
  private var turnCount = 0
  private var isTrapped = false
  private var lastRead: (move: Int, state: [Digest: Reflector.Value]) = (-1, [:])

  init(_ search: Search<Root>, length: Int, slowService: String? = nil) async {
    run = await search.launch()
    self.search = search
    self.length = length
    self.slowService = slowService
  }

  var offers: [Offer] { run.situation.offers + links }
  var slowCall: TestWorld.Call? { run.world.calls.first { $0.name == slowService } }
  /// Whether the app has ended, or has got into a corner that the user cannot leave.
  var isCutShort: Bool { isTrapped || run.isOver }

  var storedState: [Digest: Reflector.Value] {
    if lastRead.move != run.moves.count {
      lastRead = (run.moves.count, search.reflector.storedState(on: run.host))
    }
    return lastRead.state
  }

  /// False once it is over. Call it before each move.
  func goesOn() async -> Bool {
    turnCount += 1
    confinedMoves = run.situation.isConfined ? confinedMoves + 1 : 0
    let isStill = run.situation.offers.isEmpty && run.world.isIdle
    if confinedMoves > Self.confinementLimit || isStill, !isCutShort {
      confinedMoves = 0
      isTrapped = await Escape(run: run).check() || isStill
    }
    return max(turnCount - 1, run.moves.count) < length && !isCutShort && !Task.isCancelled
  }

  /// Makes a move that is on offer, or a variant of it, and notes where it leads.
  ///
  /// With `answers`, the calls that it causes are answered as a part of it.
  func follow(_ offer: Offer, by gesture: Gesture? = nil, answers: Bool = true) async {
    let start = run.situation
    let callCount = run.world.callCount
    let endedFlowCount = run.script.endedFlowCount
    if offer.role == .choice {
      lastChoices.subtract(start.offers.map(\.control))
      lastChoices.insert(offer.control)
    }
    await search.make(Move(gesture ?? offer.gesture), key: offer.key, in: run)
    let answered = answers ? await answerCalls() : []
    for call in answered + run.world.calls where call.id > callCount {
      search.graph.callers[call.name, default: []].insert(offer.control)
    }
    // Where a move waits for its reply is not where it leads.
    guard search.graph[offer] == nil || run.world.calls.allSatisfy({ $0.id <= callCount }) else {
      return
    }
    let edge = MoveGraph.Edge(
      destination: run.hasEnded ? nil : run.situation.place, screenName: run.situation.frontName,
      endedFlowCount: run.script.endedFlowCount - endedFlowCount)
    search.graph.note(offer, from: start, to: run.situation, as: edge)
  }

  /// Makes a reply, a tick, a link or an event.
  func allow(_ gesture: Gesture) async {
    await search.make(Move(gesture), key: run.situation.place.and(Digest(gesture)), in: run)
  }

  /// Gives the usual answers, and lets time pass if the user can do nothing. Returns the calls answered.
  @discardableResult func answerCalls() async -> [TestWorld.Call] {
    var answered: [TestWorld.Call] = []
    // A service that is polled would never stop being called.
    let isDue = { (call: TestWorld.Call) in
      call !== self.slowCall && !(self.holdsEveryCall && call.name == self.slowService)
        && answered.count { $0.name == call.name } < 2
    }
    for _ in 0..<20 where !isCutShort {
      if let call = run.world.calls.first(where: isDue) {
        answered.append(call)
        await allow(run.replies(to: call)[0])
      } else if run.situation.offers.isEmpty, !run.world.sleepers.isEmpty {
        await allow(.tick)
      } else {
        break
      }
    }
    return answered
  }

  func answerSlowCall() async {
    slowService = nil
    await answerCalls()
  }

  /// The next move of the route that it is on, if that is still on offer.
  func continueRoute() -> Offer? {
    guard let next = route.popFirst(), let offer = offers.first(where: { $0.key == next.key })
    else { return nil }
    detours[offer.key, default: 0] += 1
    if route.isEmpty { detours = [:] }
    return offer
  }

  /// The first move of the cheapest known route to a goal.
  func beginRoute(cost: (Offer) -> Int?, to isGoal: (Offer) -> Bool) -> Offer? {
    let found = search.graph.route(
      from: search.dice.shuffled(offers), cost: { detours[$0.key] ?? 0 < 3 ? cost($0) : nil },
      to: isGoal)
    route = found?[...] ?? []
    return continueRoute()
  }

  /// Goes to where one of some controls is on offer, and returns it. `nil` if it finds no way there.
  ///
  /// It goes a little out of its way to choose otherwise than last time, and so signs in as someone else.
  func find(_ controls: Set<Digest>) async -> Offer? {
    let isGoal = { (offer: Offer) in controls.contains(offer.control) }
    let cost = { (offer: Offer) in
      self.lastChoices.contains(offer.control) && !isGoal(offer) ? 4 : 1
    }
    while await goesOn(), let offer = beginRoute(cost: cost, to: isGoal) {
      if isGoal(offer) { return offer }
      await follow(offer)
    }
    return nil
  }

  /// Makes the last checks, and returns how much of a budget of moves it has used.
  @discardableResult func finish(relaunching: Bool = false) async -> Int {
    if confinedMoves > 1, !isTrapped { await Escape(run: run).check() }
    let count = max(turnCount, run.moves.count)
    if relaunching { await search.relaunch(run) } else { await search.close(run) }
    return count
  }
}
