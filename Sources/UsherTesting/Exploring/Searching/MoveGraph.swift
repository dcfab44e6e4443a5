/// What each move has last led to, which is all that walks know of the app's shape.
///
/// It is only a guide, since the same move can lead elsewhere in another state. A walk that finds
/// it wrong corrects it, and looks for another route.
@MainActor
final class MoveGraph {
  struct Edge {
    /// `nil` if the move ends the app.
    let destination: Digest?
    /// The name of the screen that is then in front.
    var screenName = ""
    var endedFlowCount = 0
  }

  /// The first offer of each control that has been used, in the order of use, with the offers beside it.
  private(set) var controls: [(offer: Offer, neighbours: [Offer])] = []
  /// For each service, the controls that have ever had it called. A cache may keep one from doing so again.
  var callers: [String: Set<Digest>] = [:]
  /// By the key of a move, and by its control for the places where it has not been made.
  private var edges: [Digest: Edge] = [:]
  /// What each place has last offered, and the most that it ever has.
  private var offers: [Digest: [Offer]] = [:]
  private var mostOffers: [Digest: [Offer]] = [:]

  subscript(offer: Offer) -> Edge? { edges[offer.key] ?? edges[offer.control] }

  /// For a new launch, in which a list that an earlier one has emptied is full again.
  func expectMostOffers() { offers = mostOffers }

  func note(_ offer: Offer, from start: Situation, to end: Situation, as edge: Edge) {
    if edges[offer.control] == nil, !offer.gesture.isLink { controls.append((offer, start.offers)) }
    edges[offer.key] = edge
    edges[offer.control] = edge
    for now in [start, end] {
      offers[now.place] = now.offers
      if now.offers.count >= mostOffers[now.place]?.count ?? 0 {
        mostOffers[now.place] = now.offers
      }
    }
    // Until it has been tried, an exit that has just appeared is taken to lead back. A tab does so only from another.
    for exit in end.offers where exit.role == .exit && edges[exit.key] == nil {
      guard offer.gesture.isTab || !exit.gesture.isTab,
        !start.offers.contains(where: { $0.key == exit.key })
      else { continue }
      edges[exit.key] = Edge(destination: start.place)
    }
  }

  /// The cheapest moves that end with a goal. Of those on offer `now`, an earlier one wins a tie.
  ///
  /// A move costs at least 1, and one with no cost is never made.
  func route(from now: [Offer], cost: (Offer) -> Int?, to isGoal: (Offer) -> Bool) -> [Offer]? {
    // The routes to go on from, by their cost. One with no place has reached a goal.
    var queues: [Int: ArraySlice<(route: [Offer], last: Offer, place: Digest?)>] = [:]
    var reached: Set<Digest> = []
    var (spent, route, choices) = (0, [Offer](), now)
    while true {
      for offer in choices {
        let isLast = isGoal(offer)
        let place = isLast ? nil : self[offer]?.destination
        guard isLast || place.map(reached.contains) == false, let cost = cost(offer) else {
          continue
        }
        if isLast, cost == 1 { return route + [offer] }
        queues[spent + cost, default: []].append((route, offer, place))
      }
      guard let least = queues.keys.min(), let next = queues[least]?.popFirst() else { return nil }
      if queues[least]?.isEmpty == true { queues[least] = nil }
      guard let place = next.place else { return next.route + [next.last] }
      choices = reached.insert(place).inserted ? offers[place] ?? [] : []
      if !choices.isEmpty { (spent, route) = (least, next.route + [next.last]) }
    }
  }
}
