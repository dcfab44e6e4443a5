/// Puts the app in one state, and then makes every choice that it can reach, nearest first.
///
/// The choices that would change the state come last. If the app ends or traps the user before all are
/// made, it goes on in a new launch.
@MainActor
final class StateTour<Root> {
  /// How many times a counter is raised to fill it.
  static var fullCount: Int { 12 }
  /// How often a choice is made that leads to a screen with a new id each time.
  private static var idLimit: Int { 32 }
  /// How many random moves it makes when it knows no route, before it gives up on a launch.
  private static var strayLimit: Int { 12 }

  /// How many moves it makes before it sets the state, so that screens are left up in other tabs.
  var delay = 0
  /// The name of a screen to keep clear of.
  var avoidedName: String?
  private let search: Search<Root>
  private var setters: Setters { search.setters }
  private var plan: [Digest: Int]
  /// The choices that it has made, and those that it has seen and has yet to make.
  private var made: Set<Digest> = []
  private var unmade: Set<Digest> = []
  /// The screens that it has seen with an id, which only a tour with no settings looks for.
  private var names: Set<String>?
  private var idCounts: [Digest: Int] = [:]
  private var isHeadingForSetter = false
  /// In this launch: the uses that each setter is still due, and what its properties held before the first.
  private var due: [Digest: Int] = [:]
  private var unset: [Digest: (value: Digest, resets: Int)] = [:]

  /// Each setting says how many times a setter is to be used.
  init(_ search: Search<Root>, settings: [(control: Digest, count: Int)] = []) {
    self.search = search
    plan = Dictionary(settings) { first, _ in first }
    names = settings.isEmpty ? [] : nil
  }

  /// Returns how many moves it has made.
  @discardableResult func make() async -> Int {
    let length = 500 + 8 * search.tally.choices.count
    var used = 0
    var hasAdvanced = true
    while hasAdvanced, used < length, !Task.isCancelled {
      let walk = await Walk(search, length: length - used)
      let missed = unmade
      let fatal = await visit(in: walk)
      used += await walk.finish()
      if let fatal { plan[fatal] = nil }
      hasAdvanced =
        fatal != nil || (!unmade.isEmpty && (missed.isEmpty || !missed.isSubset(of: unmade)))
    }
    return used
  }

  /// Returns the planned setter that has cut the walk short, if one has.
  private func visit(in walk: Walk<Root>) async -> Digest? {
    // A link may get round a check that the state calls for.
    walk.links = search.explorer.links.map { Offer(.link($0), .choice, control: Digest($0)) }
    due = plan
    unset = [:]
    isHeadingForSetter = true
    var strays = 0
    var lastSetter: Digest?
    await walk.answerCalls()
    while await walk.goesOn(), avoidedName.map(walk.run.script.shownNames.contains) != true {
      noteOffers(in: walk)
      let isWandering = walk.run.moves.count < delay
      let step = isWandering ? nil : nextStep(in: walk)
      if step == nil, !isWandering { strays += 1 }
      guard step != nil || isWandering || (strays < Self.strayLimit && !unmade.isEmpty),
        let offer = step ?? search.dice.pick(walk.offers)
      else { break }
      let isSetting = isDue(offer) && !isWandering
      lastSetter = isSetting ? offer.control : nil
      await follow(offer, in: walk, isSetting: isSetting)
      // A choice counts only if it was made in the planned state, as far as that can be reached.
      guard !isWandering, !isHeadingForSetter, !leadsToNewID(offer, in: walk) else { continue }
      if made.insert(offer.key).inserted, offer.role == .choice { strays = 0 }
      unmade.remove(offer.key)
      if isDue(offer) { isHeadingForSetter = true }
    }
    return walk.isCutShort ? lastSetter : nil
  }

  private func nextStep(in walk: Walk<Root>) -> Offer? {
    if let setter = walk.offers.first(where: isDue) { return setter }
    if let next = walk.continueRoute() { return next }
    due = due.filter { $0.value > 0 && setters[$0.key] != nil }
    if isHeadingForSetter, !due.isEmpty, let step = walk.beginRoute(cost: cost, to: isDue) {
      return step
    }
    // A setter that it knows no way to is used when the tour comes upon it.
    isHeadingForSetter = false
    return walk.beginRoute(cost: cost, to: isUnmade)
  }

  private func isDue(_ offer: Offer) -> Bool { due[offer.control] ?? 0 > 0 }

  /// A choice that it has not made, or another move that may lead to some. A tap on the selected tab never does.
  private func isUnmade(_ offer: Offer) -> Bool {
    if offer.role == .choice { return !made.contains(offer.key) }
    return search.graph[offer] == nil && !(offer.role == .minor && offer.gesture.isTab)
  }

  /// A move that changes the state costs more than any detour. One that leads on may be the only way to more screens, and one that stays is not.
  private func cost(_ offer: Offer) -> Int? {
    if leadsToAvoidedScreen(offer) { return nil }
    guard offer.role == .choice, !isDue(offer) else { return 1 }
    if let edge = search.graph[offer], edge.destination == nil { return 1_000_000 }
    guard let setter = setters[offer.control] else { return 1 }
    return setter.staysOnScreen ? 1_000_000 : setter.growth < 0 ? 10_000 : 100
  }

  private func leadsToAvoidedScreen(_ offer: Offer) -> Bool {
    guard let avoidedName, let name = search.graph[offer]?.screenName else { return false }
    return name == avoidedName || name.stem == avoidedName
  }

  /// A form's values go with the form, so a setter is due again when its properties are as they began.
  private func noteOffers(in walk: Walk<Root>) {
    for offer in walk.offers where offer.role == .choice {
      if !made.contains(offer.key), !leadsToAvoidedScreen(offer) { unmade.insert(offer.key) }
      guard !isDue(offer), let first = unset[offer.control], first.resets < 3,
        setters[offer.control]?.value(in: walk.storedState) == first.value
      else { continue }
      due[offer.control] = plan[offer.control]
      unset[offer.control]?.resets += 1
    }
  }

  private func follow(_ offer: Offer, in walk: Walk<Root>, isSetting: Bool) async {
    let control = offer.control
    if isSetting {
      due[control, default: 0] -= 1
      isHeadingForSetter = true
    }
    let known = setters[control]
    let isUnread = offer.role == .choice && known == nil && !setters.readControls.contains(control)
    guard isUnread || (isSetting && unset[control] == nil) else { return await walk.follow(offer) }
    let before = walk.storedState
    let screen = walk.run.host.front?.id
    await walk.follow(offer)
    let after = walk.storedState
    let stays = walk.run.host.front?.id == screen
    guard let setter = known ?? setters.note(control, from: before, to: after, staysOnScreen: stays)
    else { return }
    // A counter that has just been found is filled at once, since no other tour may get here.
    if known == nil, setter.growth >= 0 {
      plan[control] = setter.growth > 0 ? Self.fullCount : 1
      due[control] = plan[control, default: 1] - 1
    }
    if stays, setter.value(in: before) != setter.value(in: after) {
      unset[control] = (setter.value(in: before), 0)
    }
  }

  private func leadsToNewID(_ offer: Offer, in walk: Walk<Root>) -> Bool {
    let name = walk.run.situation.frontName
    guard name != name.stem, names?.insert(name).inserted == true else { return false }
    idCounts[offer.control, default: 0] += 1
    return offer.role == .choice && idCounts[offer.control, default: 0] < Self.idLimit
  }
}
