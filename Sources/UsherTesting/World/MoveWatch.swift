import Usher
import UsherHeadless

/// Knows when an app has finished reacting to the moves of a test.
///
/// Each move is made under a `TaskMark`, which every task that it begins inherits, however indirectly. The
/// references to the mark so count the tasks that are alive. The app is quiet when all of them are
/// waiting for the world, an outcome or a message.
@MainActor
final class MoveWatch: Mover, TaskMarker {
  /// How long to wait for tasks, and which have been given up on. Launches share it, so that each such wait is paid once.
  @MainActor
  final class Patience {
    var forTasks: Duration
    /// For `router.observe` and its like, which are meant to go on.
    let forEndless: Duration
    /// How many tasks each kind of move has been seen to leave running.
    fileprivate(set) var lasting: [String: Int] = [:]
    /// The moves among those whose tasks were not meant to go on.
    fileprivate(set) var names: Set<String> = []

    init(forTasks: Duration) {
      self.forTasks = min(max(forTasks, .zero), .seconds(86_400))
      forEndless = min(self.forTasks, .milliseconds(20))
    }
  }

  /// The tasks of one move.
  @MainActor
  private final class Group {
    let mark = TaskMark()
    var name = ""
    var isEndless = false
    private var idleCount: UInt = 0

    init() { idleCount = references }

    var taskCount: Int { Int(references) - Int(idleCount) }
    /// How many of them are not known to be waiting.
    var activeCount: Int { taskCount - mark.waits.count }

    /// Never inlined, so that it always takes the same references itself.
    private var references: UInt {
      @inline(never) get { _getRetainCount(mark) }
    }
  }

  /// Work that needs only turns of the main queue gets this many, however little time there is.
  private static let leastTurns = 100

  let clock = ManualClock()
  let world: TestWorld
  let patience: Patience
  weak var host: HeadlessHost?
  var script: (any HostScript)?
  private var groups: [Group] = []
  /// The last move's group, if that began no task.
  private var spare: Group?
  private var isMoving = false

  init(world: TestWorld, patience: Patience) {
    self.world = world
    self.patience = patience
    world.watch = self
  }

  var isQuiet: Bool { host?.inspector.hasCallsDue != true && runningGroup == nil }

  private var runningGroup: Group? {
    groups.first { $0.activeCount > 0 && $0.activeCount > patience.lasting[$0.name] ?? 0 }
  }

  func move<Result>(_ name: () -> String, _ body: () throws -> Result) rethrows -> Result {
    guard !isMoving else { return try body() }
    isMoving = true
    defer { isMoving = false }
    script?.willMove()
    defer { script?.tellOfAppearances() }
    return try mark(name, body)
  }

  func start(isEndless: Bool, at site: CallSite, _ start: () -> Task<Void, Never>) -> Task<
    Void, Never
  > {
    guard isEndless || TaskMark.current.get() == nil else { return start() }
    return mark({ "the task at \(site.file):\(site.line)" }, isEndless: isEndless, start)
  }

  func mark<Result>(_ name: () -> String, isEndless: Bool = false, _ body: () throws -> Result)
    rethrows -> Result
  {
    let group = spare.take() ?? Group()
    defer {
      if group.taskCount > 0 {
        group.name = name()
        group.isEndless = isEndless
        groups.append(group)
      } else {
        spare = group
      }
    }
    return try TaskMark.current.withValue(group.mark, operation: body)
  }

  /// Returns when no task is running, or those that are have outlasted the patience.
  func waitUntilQuiet() async {
    var start = ContinuousClock.now
    var turns = 0
    var idleTurns = 0
    while idleTurns < (isExact ? 1 : 4), !Task.isCancelled {
      if turns == 0 { await MainQueueTurn.shared.pass() } else { await NextTurn.wait() }
      if world.hasCallerOffMain, !isExact { await Task.detached {}.value }
      let hasChanged = look()
      let running = runningGroup
      idleTurns = hasChanged || running != nil ? 0 : idleTurns + 1
      turns += 1
      guard turns > Self.leastTurns, idleTurns == 0 else { continue }
      let limit = running?.isEndless == true ? patience.forEndless : patience.forTasks
      if .now - start < limit {
        try? await Task.sleep(for: .microseconds(500))
      } else if let running {
        giveUp(on: running)
        turns = 0
        start = .now
      } else {
        break
      }
    }
    groups.removeAll { $0.taskCount <= 0 }
  }

  /// False if a task may be running unseen: one that was given up on, or a child task, which shares its parent's mark.
  private var isExact: Bool {
    groups.allSatisfy { $0.activeCount == 0 && $0.mark.waits.count <= 1 }
  }

  /// Lets the UI catch up. True if the app has more to do.
  private func look() -> Bool {
    guard let host else { return false }
    let wasBehind = host.inspector.hasTurnsDue
    if wasBehind { mark({ "an update" }, host.driver.update) }
    return script?.tellOfAppearances() == true || wasBehind
  }

  private func giveUp(on group: Group) {
    patience.lasting[group.name] = group.activeCount
    // An app that has one endless task usually has many.
    if !group.isEndless, patience.names.insert(group.name).inserted, patience.names.count == 1,
      script != nil
    {
      patience.forTasks /= 10
    }
  }
}

/// What an explorer adds to a `TestHost`: its `onAppear` closures, its rules and its given moves.
@MainActor
protocol HostScript: AnyObject {
  func willMove()
  /// True if it has called a closure.
  @discardableResult func tellOfAppearances() -> Bool
  /// False if there is no such event, and no such move on a screen in reach.
  func perform(_ name: String) -> Bool
  var givenNames: [String] { get }
  func faults(_ kind: Finding.Kind) async -> [Fault]
}
