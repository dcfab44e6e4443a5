import Usher
import UsherHeadless

/// Gathers the maps of one search, and keeps detours from cluttering them.
///
/// A guard's question interrupts every move that would end its flow, and a held link goes on after
/// whichever move lets it. Drawn as they happened, these would be arrows from everywhere to
/// everywhere. So such a detour is drawn only where nothing else leads.
@MainActor
struct Survey {
  private let direct = Surveyor()
  private let detours = Surveyor()

  var atlas: Atlas {
    var atlas = direct.atlas
    atlas.tabOrder.merge(detours.atlas.tabOrder) { first, _ in first }
    atlas.whole.fillGaps(from: detours.atlas.whole)
    atlas.overview.fillGaps(from: detours.atlas.overview)
    for (flow, chart) in detours.atlas.flows {
      atlas.flows[flow, default: Chart()].fillGaps(from: chart)
    }
    return atlas
  }

  func noteLaunch<Root>(of run: Run<Root>) {
    direct.draw(from: MoveStart(), label: nil, entrance: .start, in: run)
  }

  func note<Root>(_ gesture: Gesture, from start: MoveStart, in run: Run<Root>) {
    let showsSomething = run.script.events.contains { $0.kind == .shown }
    let isAsking = run.app.navigator.inspector.isAskingToLeave
    if isAsking, !start.isAsking { direct.drawQuestion(on: run.app.host) }
    let isDetour = start.isHoldingLink || (showsSomething && (isAsking || start.isAsking))
    let surveyor = isDetour ? detours : direct
    switch gesture {
    case .tap, .choose: surveyor.draw(from: start, label: run.trail.lastLabel, in: run)
    case .message(let link): surveyor.draw(from: start, label: link, in: run)
    case .reply where start.awaitedLabel != nil:
      surveyor.draw(from: start, label: start.awaitedLabel, in: run)
    case .given(let name) where !run.script.explorer.events.contains(where: { $0.name == name }):
      surveyor.draw(from: start, label: name, in: run)
    // These come wherever the user is.
    case .reply(let name, _, _), .given(let name): detours.draw(from: start, label: name, in: run)
    case .tick, .halfTick: detours.draw(from: start, label: "later", in: run)
    case .link(let link) where showsSomething && !isAsking:
      let entrance = Chart.Place(kind: .link, flow: "", name: link)
      surveyor.draw(from: start, label: nil, entrance: entrance, in: run)
    // Leaving is drawn only where it leads somewhere new.
    case .back where showsSomething: surveyor.draw(from: start, label: "Back", in: run)
    case .cancel where showsSomething: surveyor.draw(from: start, label: "Cancel", in: run)
    case .swipeDown where showsSomething: surveyor.draw(from: start, label: "Swipe", in: run)
    case .tab(let tab) where showsSomething: surveyor.draw(from: start, label: tab.name, in: run)
    default: break
    }
  }
}

extension Chart {
  fileprivate mutating func fillGaps(from other: Chart) {
    let reached = Set(edges.map(\.to))
    edges.formUnion(other.edges.filter { !reached.contains($0.to) })
  }
}
