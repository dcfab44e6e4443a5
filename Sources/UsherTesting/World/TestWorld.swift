import Usher

/// Stands for the servers and the clock of an app under test, and decides when and how they answer.
///
/// ```swift
/// struct Offline: Error {}
///
/// struct StubCities {
///   let world: TestWorld
///
///   func load() async throws -> [String] {
///     try await world.reply("cities", with: [["Lima"], []], orThrow: Offline())
///   }
/// }
/// ```
///
/// A call stays **pending** until a test or the ``Explorer`` answers it or fails it. Stubs may be on any actor.
@MainActor
public final class TestWorld {
  /// One suspended call of `reply`, or of the clock's `sleep`.
  @MainActor
  final class Call {
    enum Ending {
      case answer(Int)
      case failure
    }

    let id: Int
    let name: String
    let answerCount: Int
    let canFail: Bool
    /// When it is due, if it is a sleep.
    let deadline: Duration?
    fileprivate let waiters = Waiters(isForService: true)
    fileprivate var ending: Ending?

    fileprivate init(id: Int, name: String, answerCount: Int, canFail: Bool, deadline: Duration?) {
      self.id = id
      self.name = name
      self.answerCount = answerCount
      self.canFail = canFail
      self.deadline = deadline
    }
  }

  /// The time, which passes only by ``advance(by:)``. Give it to code that takes a `Clock`.
  public nonisolated var clock: WorldClock { WorldClock(world: self) }

  nonisolated let time = WorldClock.Time()
  /// The pending calls of `reply`, oldest first.
  private(set) var calls: [Call] = []
  /// The sleepers, the next to wake first.
  private(set) var sleepers: [Call] = []
  /// The answer that each service has last given.
  private(set) var lastAnswers: [String: Int] = [:]
  private(set) var callCount = 0
  /// Whether a stub has called from another thread, which turns of the main queue say nothing about.
  private(set) var hasCallerOffMain = false
  /// The host whose app it serves.
  weak var watch: MoveWatch?

  /// Creates a world in which nothing is pending.
  public nonisolated init() {}

  /// The names of the pending calls, oldest first.
  public var pending: [String] { calls.map(\.name) }

  var isIdle: Bool { calls.isEmpty && sleepers.isEmpty }

  /// Waits until the call is answered, and returns one of `answers` or throws `error`.
  ///
  /// Put the usual answer first. Without `error`, the call cannot fail. It throws `CancellationError` as soon
  /// as its task is cancelled.
  public func reply<Value>(
    _ name: String, with answers: [Value], orThrow error: (any Error)? = nil,
    isolation: isolated (any Actor)? = #isolation
  ) async throws -> Value {
    guard !answers.isEmpty || error != nil else {
      throw WorldError(
        "The call \"\(name)\" has neither an answer nor an error, so it could never return.")
    }
    let isOffMain = isolation !== MainActor.shared
    switch try await wait(
      name, answerCount: answers.count, canFail: error != nil, until: nil, isOffMain: isOffMain)
    {
    case .answer(let index): return answers[index]
    case .failure: throw error ?? CancellationError()
    }
  }

  /// Waits until a call that returns nothing is answered, or throws `error`.
  public func reply(
    _ name: String, orThrow error: (any Error)? = nil, isolation: isolated (any Actor)? = #isolation
  ) async throws {
    try await reply(name, with: [()], orThrow: error, isolation: isolation)
  }

  /// Has a pending call return the answer at `index` in its list.
  ///
  /// If several of that name are pending, `call` counts among them from 0, oldest first.
  public func answer(_ name: String, with index: Int = 0, call: Int = 0) throws {
    let found = try pendingCall(name, call)
    guard (0..<found.answerCount).contains(index) else {
      throw misuse("The call \"\(name)\" has \(found.answerCount) answers, and none at \(index).")
    }
    lastAnswers[name] = index
    move { end(found, .answer(index)) }
  }

  /// Has a pending call throw its error.
  public func fail(_ name: String, call: Int = 0) throws {
    let found = try pendingCall(name, call)
    guard found.canFail else {
      throw misuse("The call \"\(name)\" has no error to throw. Pass it orThrow:.")
    }
    move { end(found, .failure) }
  }

  /// Lets time pass, and wakes whoever sleeps on ``clock`` until then.
  ///
  /// They run afterwards, so a loop that sleeps goes round once however much time has passed.
  public func advance(by duration: Duration) {
    let step = max(duration, .zero)
    move {
      time.now += step
      for sleeper in sleepers where sleeper.deadline ?? .zero <= time.now {
        end(sleeper, .answer(0))
      }
      watch?.clock.advance(by: step)
    }
  }

  /// Leaves all that is pending unanswered for good, as when the app's process has ended.
  func abandonPending() {
    calls = []
    sleepers = []
  }

  func wait(
    _ name: String, answerCount: Int, canFail: Bool, until deadline: Duration?, isOffMain: Bool
  ) async throws -> Call.Ending {
    try Task.checkCancellation()
    if isOffMain { hasCallerOffMain = true }
    callCount += 1
    let call = Call(
      id: callCount, name: name, answerCount: answerCount, canFail: canFail, deadline: deadline)
    if let deadline {
      guard deadline > time.now else { return .answer(0) }
      sleepers.insert(
        call, at: sleepers.firstIndex { $0.deadline ?? .zero > deadline } ?? sleepers.count)
    } else {
      calls.append(call)
    }
    await withTaskCancellationHandler {
      await call.waiters.wait()
    } onCancel: {
      MainActorRelease.run { self.remove(call) }
    }
    remove(call)
    guard let ending = call.ending else { throw CancellationError() }
    return ending
  }

  private func move(_ body: () -> Void) {
    if let watch { watch.move({ "a reply" }, body) } else { body() }
  }

  private func end(_ call: Call, _ ending: Call.Ending) {
    call.ending = ending
    remove(call)
    call.waiters.resumeAll()
  }

  private func remove(_ call: Call) {
    calls.removeAll { $0 === call }
    sleepers.removeAll { $0 === call }
  }

  private func pendingCall(_ name: String, _ index: Int) throws -> Call {
    let named = calls.filter { $0.name == name }
    guard named.indices.contains(index) else {
      let which = index == 0 ? "" : " at \(index), counting from 0,"
      throw misuse("No call \"\(name)\"\(which) is pending. If it is yet to be made, settle first.")
    }
    return named[index]
  }

  private func misuse(_ cause: String) -> WorldError {
    WorldError("\(cause) The pending calls are \(pending).")
  }
}

/// What a ``TestWorld`` throws when it is misused.
public struct WorldError: Error, CustomStringConvertible {
  /// What is wrong, and which calls are pending.
  public let description: String

  init(_ description: String) {
    self.description = description.printable
  }
}
