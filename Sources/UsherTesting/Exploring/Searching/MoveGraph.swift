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

  /// The first offer of each control that has been used, in the order of use, with the choices beside it.
  private(set) var controls: [(offer: Offer, neighbours: [Offer])] = []
  /// By the key of a move, and by its control for the places where it has not been made.
  private var edges: [Digest: Edge] = [:]
  private var offers: [Digest: [Offer]] = [:]
  private var usedControls: Set<Digest> = []

  subscript(offer: Offer) -> Edge? { edges[offer.key] ?? edges[offer.control] }

  func note(_ offer: Offer, from start: Situation, to end: Situation, as edge: Edge) {
    if usedControls.insert(offer.control).inserted {
      controls.append((offer, start.offers.filter { $0.role == .choice }))
    }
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
    var queues: [ArraySlice<Step>] = []
    var reached: Set<Digest> = []
    var level = 0
    var last: Step?
    var choices = now
    repeat {
      for offer in choices {
        let endsRoute = isGoal(offer)
        let place = endsRoute ? nil : self[offer]?.destination
        guard endsRoute || (place != nil && !reached.contains(place ?? .none)),
          let rank = rank(offer)
        else { continue }
        let step = Step(offer, to: place, after: last)
        if endsRoute, rank <= level { return step.route }
        while queues.count <= max(rank, level) { queues.append([]) }
        queues[max(rank, level)].append(step)
      }
      choices = []
      while level < queues.count, queues[level].isEmpty { level += 1 }
      guard level < queues.count, let step = queues[level].popFirst() else { return nil }
      guard let place = step.destination else { return step.route }
      last = step
      if reached.insert(place).inserted { choices = offers[place] ?? [] }
    } while true
  }

  /// The last move of a route that is being looked for.
  private final class Step {
    let offer: Offer
    /// `nil` for a goal.
    let destination: Digest?
    let previous: Step?

    init(_ offer: Offer, to destination: Digest?, after previous: Step?) {
      self.offer = offer
      self.destination = destination
      self.previous = previous
    }

    var route: [Offer] { sequence(first: self) { $0.previous }.map { $0.offer }.reversed() }
  }
}
