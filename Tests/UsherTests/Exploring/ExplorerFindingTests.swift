import Testing
import Usher
import UsherTesting

@MainActor struct ExplorerFindingTests {
  private final class SelfHolding: Screen {
    var held: AnyObject?
  }

  private struct Offline: Error {}

  @Test(arguments: [true, false]) func findsALeakedCoordinator(leaks: Bool) async {
    let report = await Explorer.home { root in
      root.router.push(
        child: Probed { child in
          if leaks { child.held = child }
          child.router.push(Blank("Child"))
        })
    }.explore()
    #expect(report.scripts == (leaks ? [["leak", Pasted.go, Pasted.back]] : []))
    #expect(report.isComplete)
  }

  @Test(arguments: [true, false]) func findsALeakedScreen(leaks: Bool) async {
    let report = await Explorer.home { root in
      let screen = SelfHolding()
      if leaks { screen.held = screen }
      root.router.push(screen)
    }.explore()
    #expect(report.scripts == (leaks ? [["leak", Pasted.go, Pasted.back]] : []))
    #expect(report.findings.allSatisfy { $0.message.hasPrefix("SelfHolding ") })
  }

  @Test func findsALeakOnlyOnADeepBack() async throws {
    let go: Probed.Script = { root in
      root.router.push(Choices("Second", "next")) { _ in
        root.router.push(Choices("Third", "next")) { _ in
          let child = Probed { $0.router.push(Blank("Fourth")) }
          root.router.push(child: child) { if $0.reason == .user { child.held = child } }
        }
      }
    }
    let report = await Explorer.home(go).explore()
    #expect(report.scripts == [["leak", Pasted.go, Pasted.next, Pasted.next, Pasted.back]])

    let app = TestHost(Probed.home(go))
    try app.tap("go")
    try app.tap("next")
    try app.tap("next")
    try app.back()
    #expect(app.leaks == ["Probed"])
    #expect(app.path == report.findings.first?.path)
  }

  @Test func findsALeakOnlyWhenLeavingDuringWork() async throws {
    let go: Probed.Script = { root in
      root.router.push(
        child: Probed { child in
          child.router.push(Choices("Form", "next")) { _ in
            child.held = child
            await Task.yield()
            if !Task.isCancelled { child.held = nil }
          }
        })
    }
    let report = await Explorer.home(go).explore()
    #expect(report.scripts == [["leak", Pasted.go, Pasted.next, Pasted.back, Pasted.settle]])

    let app = TestHost(Probed.home(go))
    try app.tap("go")
    try app.tap("next")
    try app.back()
    await app.settle()
    #expect(app.leaks == ["Probed"])
  }

  @Test func findsAScreenWithNoWayOn() async {
    let report = await Explorer.home { $0.router.replace(with: Choices("End", "retry")) { _ in } }
      .explore()
    #expect(report.scripts == [["dead end", Pasted.go]])
  }

  @Test(arguments: [true, false]) func findsAModalThatNothingCloses(closes: Bool) async {
    let report = await Explorer.home { root in
      let child = Probed { child in
        child.router.push(Choices("Terms", "next")) { _ in
          child.router.push(Choices("Sign", "done")) { _ in if closes { child.router.finish(1) } }
        }
      }
      root.router.present(child: child, style: .sheet.notDismissible)
    }.explore()
    #expect(report.scripts.first == (closes ? nil : ["dead end", Pasted.go]))
  }

  @Test func tellsALockedModalFromItsDismissibleTwin() async {
    let report = await Explorer.home { root in
      root.router.push(Choices("Styles", "free", "locked")) { label in
        root.router.present(Blank("Note"), style: label == "free" ? .sheet : .sheet.notDismissible)
      }
    }.explore()
    #expect(report.scripts == [["dead end", Pasted.go, #"try app.tap("locked")"#]])
  }

  @Test func findsARefusal() async {
    let report = await Explorer.home { root in
      root.router.push(Choices("Second", "next")) { _ in root.router.push(child: root) }
    }.explore()
    #expect(report.scripts == [["refusal", Pasted.go, Pasted.next, Pasted.settle]])
  }

  @Test func findsAnUncaughtErrorAndWaitsForItInTheCode() async {
    let report = await Explorer.home { root in
      root.router.replace(with: Choices("Second", "next", "done")) { label in
        guard label == "next" else { return root.router.finish(1) }
        root.router.task { throw Offline() }
      }
    }.explore()
    #expect(report.scripts == [["warning", Pasted.go, Pasted.next, Pasted.settle]])
  }

  @Test func waitsInTheCodeForAPlainTask() async {
    let report = await Explorer.home { root in
      Task { root.router.replace(with: Blank("End")) }
    }.explore()
    #expect(report.scripts.first == ["dead end", Pasted.go, Pasted.settle])
  }

  @Test(arguments: [true, false]) func findsAWaitThatNeverReturns(answers: Bool) async {
    let report = await Explorer.home { root in
      root.router.task {
        let (replies, service) = AsyncStream<Int>.makeStream()
        if answers { service.yield(1) }
        for await reply in replies { return root.router.finish(reply) }
        service.finish()
      }
    }.explore()
    #expect(report.scripts == (answers ? [] : [["endless wait", Pasted.go, Pasted.settle]]))
  }

  @Test(arguments: [true, false]) func findsAFlowAliveUnseen(shows: Bool) async {
    let report = await Explorer.home { root in
      let second = root.router.push(Blank("Second"))
      root.router.push(
        child: Probed { child in
          if shows { child.router.push(Blank("Third")) }
          child.router.task { _ = await second.outcome }
        })
    }.explore()
    #expect(report.scripts == (shows ? [] : [["unseen flow", Pasted.go, Pasted.settle]]))
  }

  @Test(arguments: [true, false], [1, 2, 3] as [UInt64])
  func findsALongerWayRoundARequiredScreen(skips: Bool, seed: UInt64) async {
    var explorer = Explorer.home { root in
      let review = {
        _ = root.router.replace(with: Choices("Review", "pay")) { _ in
          root.router.push(Blank("Receipt"))
        }
      }
      root.router.push(Choices("Method", "card", "gift")) { label in
        if label == "card" || !skips {
          root.router.push(Choices("Passcode", "next")) { _ in review() }
        } else {
          root.router.push(Choices("Gift", "next")) { _ in
            root.router.push(Choices("Code", "next")) { _ in review() }
          }
        }
      }
    }
    explorer.require("Passcode first") { !$0.hasShown("Receipt") || $0.hasShown("Passcode") }
    let code = [
      Pasted.go, #"try app.tap("gift")"#, Pasted.next, Pasted.next, #"try app.tap("pay")"#,
    ]
    let report = await explorer.explore(seed: seed)
    #expect(report.scripts == (skips ? [["failed invariant"] + code] : []))
  }

  @Test func prefersPlainMovesToAHurriedExitThatIsMetFirst() async {
    let report = await Explorer.home { root in
      let end = { _ = root.router.replace(with: Blank("End")) }
      root.router.push(Choices("Fork", "slow", "plain")) { label in
        if label == "plain" {
          root.router.push(Choices("Plain", "next")) { _ in end() }
        } else {
          let slow = root.router.push(Choices("Slow", "next")) { _ in
            root.count = 1
            root.router.task { root.count = 0 }
          }
          slow.onEnd { if $0.reason == .user, root.count == 1 { end() } }
        }
      }
    }.explore()
    #expect(report.scripts == [["dead end", Pasted.go, #"try app.tap("plain")"#, Pasted.next]])
  }

  @Test func findsAFlowThatDiffersOnReplay() async {
    var visits = 0
    let report = await Explorer.home { root in
      visits += 1
      root.router.replace(with: Blank("Visit \(visits)"))
    }.explore()
    #expect(report.scripts == [["nondeterminism", Pasted.go]])
    #expect(!report.isComplete)
  }
}
