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
    /// The services that were called before the app came to rest.
    var services: [String] = []
    var endedFlowCount = 0
  }

  /// The first offer of each control that has been used, in the order of use, with the offers beside it.
  private(set) var controls: [(offer: Offer, neighbours: [Offer])] = []
  /// By the key of a move, and by its control for the places where it has not been made.
  private var edges: [Digest: Edge] = [:]
  private var offers: [Digest: [Offer]] = [:]

  subscript(offer: Offer) -> Edge? { edges[offer.key] ?? edges[offer.control] }

  func note(_ offer: Offer, from start: Situation, to end: Situation, as edge: Edge) {
    if edges[offer.control] == nil { controls.append((offer, start.offers)) }
    edges[offer.key] = edge
    edges[offer.control] = edge
    offers[start.place] = start.offers
    offers[end.place] = end.offers
    // Until it has been tried, an exit that has just appeared is taken to lead back.
    for exit in end.offers where exit.role == .exit && edges[exit.key] == nil {
      guard !start.offers.contains(where: { $0.key == exit.key }) else { continue }
      edges[exit.key] = Edge(destination: start.place)
    }
  }

  /// The fewest moves that end with a goal. Of those on offer `now`, an earlier one wins a tie.
  ///
  /// A route whose worst move has a lower rank wins however long it is. A move with no rank is never made.
  func route(from now: [Offer], rank: (Offer) -> Int?, to isGoal: (Offer) -> Bool) -> [Offer]? {
    // The routes to go on from, by rank. One with no place has reached a goal.
    var queues: [Int: ArraySlice<(route: [Offer], last: Offer, place: Digest?)>] = [:]
    var reached: Set<Digest> = []
    var level = 0
    var route: [Offer] = []
    var choices = now
    while true {
      for offer in choices {
        let isLast = isGoal(offer)
        let place = isLast ? nil : self[offer]?.destination
        guard isLast || place.map(reached.contains) == false, let rank = rank(offer) else {
          continue
        }
        if isLast, rank <= level { return route + [offer] }
        queues[max(rank, level), default: []].append((route, offer, place))
      }
      guard let lowest = queues.keys.min(), let next = queues[lowest]?.popFirst() else {
        return nil
      }
      if queues[lowest]?.isEmpty == true { queues[lowest] = nil }
      guard let place = next.place else { return next.route + [next.last] }
      choices = reached.insert(place).inserted ? offers[place] ?? [] : []
      if !choices.isEmpty { (level, route) = (lowest, next.route + [next.last]) }
    }
  }
}
