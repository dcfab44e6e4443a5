import Usher
import UsherHeadless

extension TestHost {
  /// Waits until every task and async handler has finished, or waits for an outcome, a message or the world.
  ///
  /// A plain `Task` that a gesture has begun is waited for too, but only for a tenth of a second. Work begun
  /// with `router.observe` is not waited for, and a held transition stays held.
  ///
  /// - Returns: `false` if a flow's task or handler was still running after `timeout`.
  @discardableResult
  public func settle(timeout: Duration = .seconds(5)) async -> Bool {
    let deadline = ContinuousClock.now + min(max(timeout, .zero), .seconds(86_400))
    repeat {
      watch.patience.forTasks = min(deadline - .now, .milliseconds(100))
      await watch.waitUntilQuiet()
      // A task may be awaiting another that waits for the world.
      let isWaitingForWorld = !watch.world.isIdle && !navigator.inspector.isQuiet
      if isWaitingForWorld { return true }
      guard await host.settle(timeout: deadline - .now) else { return false }
    } while !watch.isQuiet && .now < deadline && !Task.isCancelled
    return true
  }

  /// Settles until `condition` holds, for what an observer or a slow task is yet to do.
  ///
  /// - Returns: `false` if it does not hold after `timeout`.
  public func settle(timeout: Duration = .seconds(5), until condition: @MainActor () -> Bool) async
    -> Bool
  {
    await host.settle(timeout: timeout) {
      watch.script?.tellOfAppearances()
      return condition()
    }
  }
}

extension MoveWatch {
  static func forHandWrittenTest(in world: TestWorld?) -> MoveWatch {
    MoveWatch(world: world ?? TestWorld(), patience: Patience(forTasks: .zero))
  }
}
