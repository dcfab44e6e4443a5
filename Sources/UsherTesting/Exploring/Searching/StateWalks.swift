/// Chooses the states in which to tour the app, and so finds the faults that need a switch on or two items in a cart.
///
/// The first tour finds the setters, and the next uses them all. Then each **setting**, which is a switch
/// that is on or a counter at 1, 2 or 3, is toured twice, beside different others. Tours so grow with the
/// square root of the settings. A small app has moves to spare, and spends them on random states.
@MainActor
struct StateWalks<Root> {
  private typealias Setting = (control: Digest, count: Int)

  /// The moves that it makes in any app that has a setter.
  private static var leastMoves: Int { 2_500 }

  /// How many of the screens that rules ask about get a tour that keeps clear of them.
  private static var avoidedLimit: Int { 12 }

  let search: Search<Root>
  private var setters: Setters { search.setters }

  func make() async {
    var used = await StateTour(search).make()
    // A move that empties something shows only once it is full, and spoils the tour that finds it.
    var known = 0
    for _ in 0..<3 where setters.all.count > known {
      known = setters.all.count
      setters.readControls = []
      let all = raisers.map { ($0.control, $0.growth > 0 ? StateTour<Root>.fullCount : 1) }
      used += await StateTour(search, settings: all).make()
    }
    // A rule that asks what has been shown is broken by a way round that screen.
    for name in search.dice.shuffled(search.tally.askedNames.sorted()).prefix(Self.avoidedLimit) {
      let tour = StateTour(search)
      tour.avoidedName = name
      await tour.make()
    }
    for hand in deal() { used += await StateTour(search, settings: hand).make() }
    while !setters.all.isEmpty, used < Self.leastMoves, !Task.isCancelled {
      let some = search.dice.shuffled(settings).prefix(1 + search.dice.roll(settings.count))
      let tour = StateTour(search, settings: Array(some))
      tour.delay = search.dice.roll(20)
      used += max(await tour.make(), 1)
    }
  }

  private var raisers: [Setters.Setter] { setters.all.filter { $0.growth >= 0 } }

  private var settings: [Setting] {
    raisers.flatMap { setter in (setter.growth > 0 ? [1, 2, 3] : [1]).map { (setter.control, $0) } }
  }

  /// Deals the settings into hands twice. Each joins the hand with the fewest that it has met, and then the smallest.
  private func deal() -> [[Setting]] {
    let settings = search.dice.shuffled(settings)
    let handCount = min(max(Int(Double(settings.count).squareRoot().rounded(.up)), 3), 6)
    var dealt: [[Int]] = []
    for _ in 0..<2 {
      var hands = [[Int]](repeating: [], count: handCount)
      for (index, setting) in settings.enumerated() {
        let met = dealt.first { $0.contains(index) } ?? []
        let cost = { (hand: Int) in
          hands[hand].reduce(0) {
            $0 + (settings[$1].control == setting.control ? 10_000 : met.contains($1) ? 100 : 1)
          }
        }
        hands[search.dice.pick(Array(hands.indices), cheapestBy: cost) ?? 0].append(index)
      }
      dealt += hands.filter { !$0.isEmpty && !dealt.contains($0) }
    }
    return dealt.map { $0.map { settings[$0] } }
  }
}
