import Foundation
import Testing
import Usher
import UsherTesting

/// Plain tasks, replies, objects and gaps, none of which shows in a path.
@MainActor struct ExplorerWorldTests {
  private struct Offline: Error {}

  private actor Stub {
    func fetch() async { for _ in 0..<50 { await Task.yield() } }
  }

  @MainActor private final class Model {
    var isOn = false
    var held: AnyObject?
  }

  private struct Holder: Screen {
    enum Action: CaseIterable { case flip }
    let model: Model
  }

  private struct Item: Screen { let number: Int }

  private struct Unloaded: Screen {
    var sampleActions: [SampleAction<Int>] { [] }
  }

  private func explorer(_ go: @escaping Probed.Script) -> Explorer<Probed> {
    Explorer { Probed.home(go) }
  }

  @Test func followsAPlainTaskIntoADeadEnd() async {
    let report = await explorer { flow in
      Task { [weak flow] in
        await Stub().fetch()
        flow?.router.present(Blank("Trap"), style: .fullScreen.notDismissible)
      }
    }.explore()
    #expect(report.scripts.contains(["dead end", Pasted.go, Pasted.settle]), "\(report)")
  }

  @Test(arguments: 1...3 as ClosedRange<UInt64>)
  func aTaskThatHoldsItsFlowForAWhileIsNoLeak(seed: UInt64) async {
    let report = await explorer { flow in
      flow.router.push(Blank("Leaf"))
      Task {
        await Stub().fetch()
        flow.count = 1
      }
    }.explore(seed: seed)
    #expect(report.passed && report.screens == ["Home", "Leaf"], "\(report)")
  }

  @Test(arguments: 1...3 as ClosedRange<UInt64>)
  func aScreenThatAPlainTaskShowsIsSeen(seed: UInt64) async {
    let report = await explorer { flow in
      flow.router.replace(with: Blank("Loading"))
      Task {
        await Stub().fetch()
        flow.router.replace(with: Choices("Loaded", "done")) { _ in flow.router.finish(1) }
      }
    }.explore(seed: seed)
    #expect(report.passed && report.screens.contains("Loaded"), "\(report)")
  }

  @Test func anEndlessPlainTaskIsNamedOnceAndIsNoFault() async {
    let (stream, end) = AsyncStream<Void>.makeStream()
    defer { end.finish() }
    var explorer = explorer { flow in
      Task { for await _ in stream {} }
      flow.router.finish(1)
    }
    explorer.timeout = .milliseconds(20)
    let report = await explorer.explore()
    #expect(report.passed && report.lastingTasks == ["go on Choices"], "\(report)")
  }

  @Test func aFindingsTestFailsWhenItIsPasted() async throws {
    var explorer = Explorer { world in
      Probed.home { flow in
        flow.count = 1
        flow.router.push(Blank("List"))
        flow.router.task {
          if (try? await world.reply("load", orThrow: Offline())) != nil { flow.count = 0 }
        }
      }
    }
    explorer.require("No idle spinner") { $0.root?.count != 1 || !$0.pending.isEmpty }
    let report = await explorer.explore()
    #expect(
      report.findings.map(\.test) == [
        [
          "let world = TestWorld()", "let app = explorer.launch(in: world)", Pasted.go,
          Pasted.settle, #"try world.fail("load")"#, Pasted.settle,
          #"// The path is now "Home > List"."#, "#expect(await app.faults(.invariant) == [])",
        ]
      ], "\(report)")

    let world = TestWorld()
    let app = explorer.launch(in: world)
    try app.tap("go")
    await app.settle()
    #expect(await app.faults(.invariant) == [])
    try world.fail("load")
    await app.settle()
    #expect(await app.faults(.invariant) == ["No idle spinner"])
  }

  @Test(arguments: [true, false]) func aPastedDeadEndFailsUntilItIsFixed(isFixed: Bool) async throws
  {
    let explorer = Explorer {
      Probed { flow in
        flow.router.push(Choices("Home", "go")) { _ in
          flow.router.present(Choices("Terms", "agree"), style: .fullScreen.notDismissible) { _ in
            if isFixed { flow.router.dismiss() }
          }
        }
      }
    }
    let checks = await explorer.explore().findings.map(\.test.last)
    #expect(checks == (isFixed ? [] : ["#expect(await app.faults(.deadEnd) == [])"]))

    let app = explorer.launch(in: TestWorld())
    try app.tap("go")
    let faults = await app.faults(.deadEnd)
    #expect(faults == (isFixed ? [] : ["From Terms the user can neither go on nor leave."]))
  }

  @Test func aPastedTestForgivesAnUnheardMessageAsTheExplorerDoes() async throws {
    var explorer = Explorer {
      Probed { flow in
        flow.router.messageLinks(LinkTable<Int>(schemes: ["a"], patterns: [LinkPattern("/in", 1)]))
        flow.router.push(Choices("Home", "go")) { _ in flow.router.push(Blank("Leaf")) }
      }
    }
    explorer.messages = ["a://in"]
    #expect(await explorer.explore().findings == [])

    let app = explorer.launch(in: TestWorld())
    try app.tap("go")
    app.open(link: "a://in")
    await app.settle()
    #expect(app.diagnostics.map(\.kind) == [.unheardMessage])
    #expect(await app.faults(.warning) == [])
  }

  @Test(arguments: [true, false]) func aModelLeaksOnlyIfEachLaunchMakesOne(isShared: Bool) async {
    let shared = Model()
    let report = await explorer { flow in
      let model = isShared ? shared : Model()
      model.held = model
      flow.router.push(Holder(model: model)) { _ in }
    }.explore()
    #expect(
      report.findings.map(\.message) == (isShared ? [] : ["Model has ended and is never freed."]),
      "\(report)")
  }

  @Test func aBrokenRuleIsReportedThoughNoReplayBreaksIt() async {
    var launches = 0
    var explorer = Explorer {
      launches += 1
      return Probed.home { [launches] flow in
        flow.count = launches == 2 ? 1 : 0
        flow.router.push(Blank("Leaf"))
      }
    }
    explorer.require("Never one") { $0.root?.count != 1 }
    let report = await explorer.explore()
    #expect(report.findings.map(\.message) == ["Never one"], "\(report)")
    #expect("\(report)".contains("Look for tasks that race."))
  }

  @Test func findsAScreenWhoseOnlyWayOutBreaksOnAFailure() async {
    let report = await Explorer { world in
      Probed.home { flow in
        let terms = Probed { terms in
          terms.router.push(Choices("Terms", "next")) { _ in
            guard terms.count == 0 else { return }
            terms.count = 1
            if (try? await world.reply("accept", orThrow: Offline())) != nil {
              terms.router.finish(1)
            }
          }
        }
        flow.router.present(child: terms, style: .fullScreen.notDismissible)
      }
    }.explore()
    #expect(report.findings.map(\.kind) == [.deadEnd], "\(report)")
    #expect(report.findings.first?.code.contains(#"try world.fail("accept")"#) == true)
  }

  @Test func aRestoredScreenMustHaveItsValues() async {
    var explorer = Explorer {
      Probed { root in
        root.router.routes(Int.self) { _ in root.router.push(Item(number: root.count)) }
        root.router.push(Choices("Home", "go")) { _ in
          root.count = 7
          root.router.show(7)
        }
      }
    }
    explorer.relaunches = true
    let report = await explorer.explore()
    #expect(report.scripts == [["relaunch", Pasted.go]], "\(report)")
    #expect("\(report)".contains("Item comes back with other values."))
  }

  @Test func eachThingThatNeverCameIntoPlayIsAGap() async {
    var explorer = explorer { flow in
      flow.router.confirmLeaving(
        when: { false }, ask: Dialog("Sure?", buttons: [DialogButton("Yes", true)]))
      flow.router.push(Unloaded()) { _ in }
    }
    explorer.expectedScreens = ["Home", "Receipt"]
    explorer.require("Misspelt") { !$0.hasShown("Hoem") }
    explorer.require("Never due", before: { _ in false }) { _ in false }
    explorer.move("type", on: Item.self) { _ in }
    let report = await explorer.explore()
    #expect(report.findings.isEmpty && report.isComplete && !report.passed, "\(report)")
    let subjects = ["guard of Probed", "Receipt", "Hoem", "Never due", "\"type\"", "`onAppear`"]
    #expect(report.gaps.count == subjects.count, "\(report)")
    for subject in subjects { #expect(report.gaps.contains { $0.contains(subject) }, "\(subject)") }
  }

  @Test func aWalkSeesThatASwitchDoesSomething() async {
    let report = await Explorer {
      Probed { root in
        let model = Model()
        root.router.push(Holder(model: model)) { _ in model.isOn.toggle() }
      }
    }.walk(moves: 50)
    #expect(report.idleActions.isEmpty && report.moveCount > 0, "\(report)")
  }

  @Test func aMoveIsInThePathFileBeforeItIsMade() async throws {
    let file = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).txt")
    defer { try? FileManager.default.removeItem(at: file) }
    var written: [String] = []
    var explorer = explorer { flow in
      written.append((try? String(contentsOf: file, encoding: .utf8)) ?? "")
      flow.router.finish(1)
    }
    explorer.pathFile = file
    #expect(await explorer.explore().passed)
    #expect(!written.isEmpty && written.allSatisfy { $0.hasPrefix("try app.") }, "\(written)")
    #expect(written.contains(Pasted.go + "\n"))
  }

  @Test func aMapShowsTheWayIntoTabsInTheirOrder() async {
    let report = await Explorer {
      Probed.home { root in
        let tabs = [
          TabItem("Zoo", child: InlineFlow<Void> { $0.push(Item(number: 1)) }),
          TabItem("Bar", child: InlineFlow<Void> { $0.push(Blank("Drinks")) }),
        ]
        root.router.replace(withChild: TabCoordinator(tabs))
      }
    }.explore()
    let arrows = report.overview.mermaid.split(separator: "\n").filter { $0.contains("--") }
    let order = ["Zoo", "Bar"].compactMap { name in arrows.firstIndex { $0.contains(name) } }
    #expect(
      arrows.count == 4 && order.count == 2 && order[0] < order[1], "\(report.overview.mermaid)")
  }
}
