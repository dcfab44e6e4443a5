import Dispatch

/// Lets what is on the main queue run, without leaving that queue.
///
/// A continuation or `Task.yield()` goes by way of another thread, and waking one can take as long as a whole
/// move of the explorer. A hop to an actor that runs on the main queue wakes none.
package actor MainQueueTurn {
  private final class Executor: SerialExecutor {
    func enqueue(_ job: consuming ExecutorJob) {
      let job = UnownedJob(job)
      DispatchQueue.main.async { job.runSynchronously(on: self.asUnownedSerialExecutor()) }
    }

    func asUnownedSerialExecutor() -> UnownedSerialExecutor {
      UnownedSerialExecutor(ordinary: self)
    }
  }

  package static let shared = MainQueueTurn()

  private let executor = Executor()
  private var count = 0

  package nonisolated var unownedExecutor: UnownedSerialExecutor {
    executor.asUnownedSerialExecutor()
  }

  /// The count gives the hop an effect, so that the optimiser keeps it.
  package func pass() { count &+= 1 }
}
