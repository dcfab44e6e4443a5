import Foundation
import Testing
import Usher
import UsherTesting

/// Replies and timers that outlast what they were meant for, in an app too large to find them by luck.
@MainActor struct ExplorerLateReplyTests {
  @MainActor private final class Session {
    var user: String?
    var profile: String?
    var query = ""
    var results = ""
  }

  /// Sign-in, and then three tabs. `feature` lies four taps into the first, and signing out three into the last.
  private static func makeApp(_ session: Session, feature: @escaping Probed.Script) -> Probed {
    func pass(_ names: ArraySlice<String>, in flow: Probed, end: @escaping Probed.Script) {
      guard let name = names.first else { return end(flow) }
      flow.router.push(Choices(name, "next", "help")) { label in
        if label == "next" { return pass(names.dropFirst(), in: flow, end: end) }
        flow.router.push(Blank("\(name) help"))
      }
    }
    func signIn(_ root: Probed) {
      (session.user, session.profile) = (nil, nil)
      root.router.replace(with: Choices("Sign in", "Ann", "Bo")) { user in
        session.user = user
        let tabs = [
          Probed { pass(["A", "B", "C", "D"], in: $0, end: feature) },
          Probed { $0.pushSteps(to: 5) },
          Probed { pass(["X", "Y", "Z"], in: $0) { _ in signIn(root) } },
        ]
        root.router.replace(
          withChild: TabCoordinator(tabs.enumerated().map { TabItem("T\($0)", child: $1) }))
      }
    }
    return Probed(signIn)
  }

  @Test(arguments: [true, false])
  func aReplyOutlastsASignOutAndASignIn(checksUser: Bool) async {
    var session = Session()
    var explorer = Explorer { world in
      session = Session()
      return Self.makeApp(session) { [session] flow in
        flow.router.push(Blank("Profile"))
        Task { [user = session.user] in
          let profile = try await world.reply("profile", with: [user])
          if checksUser ? session.user == user : session.user != nil { session.profile = profile }
        }
      }
    }
    explorer.require("Own profile") { _ in session.profile == nil || session.profile == session.user
    }
    let report = await explorer.explore()
    #expect(report.findings.map(\.message) == (checksUser ? [] : ["Own profile"]), "\(report)")
  }

  @Test func aReplyComesWhileNobodyIsSignedIn() async {
    var session = Session()
    var explorer = Explorer { world in
      session = Session()
      return Self.makeApp(session) { [session] flow in
        flow.router.push(Blank("Profile"))
        Task { [user = session.user] in
          let profile = try await world.reply("profile", with: [user])
          if session.user == user || session.user == nil { session.profile = profile }
        }
      }
    }
    explorer.require("Own profile") {
      !$0.path.hasSuffix("Profile") || session.profile == nil || session.profile == session.user
    }
    let report = await explorer.explore()
    #expect(report.findings.map(\.message) == ["Own profile"], "\(report)")
  }

  @Test(arguments: [true, false]) func aFailureLeavesACoverBusy(recovers: Bool) async {
    let report = await Explorer { world in
      Probed { flow in
        flow.router.push(Choices("Home", "update")) { _ in
          flow.router.present(Choices("Cover", "install", "close"), style: .fullScreen) { label in
            guard flow.count == 0 else { return }
            if label == "close" { return flow.router.dismiss() }
            flow.count = 1
            Task {
              let isDone = (try? await world.reply("install", orThrow: URLError(.timedOut))) != nil
              if isDone || recovers { flow.count = 0 }
            }
          }
        }
      }
    }.explore()
    #expect(report.findings.map(\.kind) == (recovers ? [] : [.deadEnd]), "\(report)")
  }

  @Test func twoRepliesCross() async {
    var session = Session()
    var explorer = Explorer { world in
      session = Session()
      return Self.makeApp(session) { [session] flow in
        flow.router.push(Choices("Search", "cats", "dogs")) { query in
          session.query = query
          Task { session.results = try await world.reply("search", with: [query]) }
        }
      }
    }
    explorer.require("The last query's results") {
      !$0.pending.isEmpty || session.results == session.query
    }
    let report = await explorer.explore()
    #expect(report.findings.map(\.message) == ["The last query's results"], "\(report)")
    #expect(report.findings.first?.code.contains(#"try world.answer("search", call: 1)"#) == true)
    #expect(
      report.description.contains(
        "Not covered: most combinations of stored values, and most orders of"))
  }

  @Test(arguments: 1...3 as ClosedRange<UInt64>)
  func aServiceFailsFourTimesInARow(seed: UInt64) async {
    var failures = 0
    var explorer = Explorer { world in
      failures = 0
      return Self.makeApp(Session()) { flow in
        flow.router.push(Choices("Upload", "send")) { _ in
          Task {
            let isSent = (try? await world.reply("upload", orThrow: URLError(.timedOut))) != nil
            failures = isSent ? 0 : failures + 1
          }
        }
      }
    }
    explorer.require("Gives up after three") { _ in failures <= 3 }
    let report = await explorer.explore(seed: seed)
    #expect(report.findings.map(\.message) == ["Gives up after three"], "\(report)")
  }

  @Test func anOldTimerCutsANewHoldShort() async {
    var isCutShort = false
    var explorer = Explorer { world in
      isCutShort = false
      var heldUntil = world.clock.now
      return Probed.home { flow in
        flow.router.push(Blank("Seat"))
        heldUntil = world.clock.now.advanced(by: .seconds(60))
        Task {
          try await world.clock.sleep(for: .seconds(60))
          isCutShort = world.clock.now < heldUntil
        }
      }
    }
    explorer.require("A hold lasts a minute") { _ in !isCutShort }
    let report = await explorer.explore()
    #expect(report.findings.map(\.message) == ["A hold lasts a minute"], "\(report)")
  }

  @Test func aServiceThatIsPolledForEverIsNoFault() async {
    let report = await Explorer { world in
      Probed { flow in
        flow.pushSteps(to: 3)
        flow.router.task { while true { try await world.reply("poll") } }
      }
    }.explore()
    #expect(report.passed && report.screens.count == 3, "\(report)")
  }
}
