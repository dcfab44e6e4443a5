import Usher
import UsherHeadless

/// One launch of the app, with the explorer's closures and checks. Its host owns it.
///
/// The explorer and a pasted test both go through it, so they see the same faults.
@MainActor
final class Script<Root>: HostScript {
  let search: Search<Root>
  let world: TestWorld
  private(set) weak var app: TestHost<Any>?
  private(set) var shownNames: Set<String> = []
  /// What has happened since the last move began.
  private(set) var events: [NavigationEvent] = []
  private(set) var endedFlowCount = 0
  /// The objects that its screens have held.
  private(set) var held: [WeakReference<AnyObject>] = []
  /// False while moves are only replayed.
  var isChecking = true
  /// Whether a flow's task has run for the whole timeout, with nothing pending that could end it.
  var isStuck = false
  private weak var coordinator: AnyObject?
  private var dueRules: Set<Int> = []
  private var appeared: Set<NodeID> = []
  /// What was showing when appearances were last looked for.
  private var lastShown: (layouts: [Layout], isCompact: Bool) = ([], false)

  init(_ search: Search<Root>, world: TestWorld) {
    self.search = search
    self.world = world
  }

  var explorer: Explorer<Root> { search.explorer }
  var host: HeadlessHost? { app?.host }
  var root: Root? { coordinator.flatMap { $0 as? Root } }
  var isClosed: Bool { host?.inspector.isRunning != true && app?.outcome?.reason == .parentEnded }

  func launch(_ given: (any Coordinator)? = nil) -> TestHost<Any> {
    let watch = MoveWatch(world: world, patience: search.patience)
    let root = given ?? watch.mark({ "the launch" }) { explorer.makeRoot(world) }
    coordinator = root
    let app = TestHost<Any>(erasing: root, watch: watch, logs: false, at: CallSite()) { host in
      host.viewCheck = explorer.views
      host.buildsViews = true
      host.navigator.onEvent { [weak self] in self?.note($0) }
    }
    self.app = app
    watch.script = self
    for screen in app.host.screens.compactMap(\.screen) { noteObjects(of: screen) }
    tellOfAppearances()
    return app
  }

  private func note(_ event: NavigationEvent) {
    events.append(event)
    if event.kind == .flowEnded { endedFlowCount += 1 }
    guard event.kind == .shown else { return }
    if shownNames.insert(event.name).inserted { shownNames.insert(event.name.stem) }
    guard let screen = event.node.flatMap({ host?.port.entry($0)?.screen }) else { return }
    noteObjects(of: screen)
  }

  func noteObjects(of screen: any Screen) {
    for object in search.reflector.objects(in: screen)
    where !held.contains(where: { $0.object === object }) {
      held.removeAll { $0.object == nil }
      held.append(WeakReference(object))
    }
  }

  func willMove() {
    events = []
    guard isChecking else { return }
    let state = ExploredState(moment: .init(self))
    dueRules = Set(explorer.rules.indices.filter { explorer.rules[$0].before?(state) == true })
  }

  @discardableResult func tellOfAppearances() -> Bool {
    guard !explorer.appearances.isEmpty, let host, let watch = app?.watch else { return false }
    let shown = (host.surfaces.map { $0.showing }, host.isCompact)
    guard exchange(&lastShown, with: shown) != shown else { return false }
    let tops = host.topScreensOfLayers
    let known = exchange(&appeared, with: Set(tops.map { $0.id }))
    var hasTold = false
    for entry in tops where !known.contains(entry.id) {
      for action in explorer.appearances where entry.screenType == action.type {
        guard let screen = entry.screen else { continue }
        search.tally.appearedTypes.insert(action.name)
        watch.mark({ "the appearing of \(action.name)" }) { action.run(screen) }
        hasTold = true
      }
    }
    return hasTold
  }

  func givenMoves(on screen: Entry) -> [Explorer<Root>.ScreenAction] {
    screen.isLive ? explorer.givenMoves.filter { screen.screenType == $0.type } : []
  }

  var givenNames: [String] {
    explorer.events.map(\.name) + (host?.screensInReach ?? []).flatMap(givenMoves).map(\.name)
  }

  func perform(_ name: String) -> Bool {
    guard let host else { return false }
    host.driver.update()
    var action: (() -> Void)?
    if let event = explorer.events.first(where: { $0.name == name }), let root {
      action = { event.run(root) }
    }
    for entry in host.screensInReach {
      guard let move = givenMoves(on: entry).first(where: { $0.name == name }) else { continue }
      action = { entry.screen.map(move.run) }
    }
    guard let action else { return false }
    search.tally.madeMoves.insert(name)
    host.move(name) {
      action()
      host.driver.update()
    }
    return true
  }

  /// The rules that do not hold now.
  var brokenRules: [Fault] {
    guard !isClosed, !explorer.rules.isEmpty else { return [] }
    search.tally.checkedRules.formUnion(dueRules)
    let state = ExploredState(moment: .init(self))
    return explorer.rules.enumerated().compactMap { index, rule in
      let isDue = rule.before == nil || dueRules.contains(index)
      return isDue && !rule.holds(state) ? Fault(.invariant, rule.name) : nil
    }
  }
}

extension String {
  /// A screen's name without its brackets, so that `Post` stands for `Post(7)`.
  var stem: String { utf8.firstIndex(of: UInt8(ascii: "(")).map { String(self[..<$0]) } ?? self }
}
