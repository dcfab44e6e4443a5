import Testing
import Usher
import UsherTesting

/// Apps in which many places hold one store.
@MainActor struct ExplorerSharingTests {
  final class Store {
    var switches = [false, false, false]
    var count = 0
    var events: [String] = []
  }

  typealias Script = @MainActor (Probed, Store) -> Void

  private struct Menu: Screen {
    let sampleActions = (1...10).map { SampleAction("\($0)", $0) }
  }

  /// `go` is one tap into the first tab. The second has two switches, and the third ten screens.
  private static func explorer(_ go: @escaping Script) -> Explorer<TabCoordinator> {
    ExplorerStateTests.explorer {
      let store = Store()
      let settings = Probed { flow in
        flow.router.push(Choices("Settings", "0", "1")) { index in
          flow.router.push(Choices("Switch \(index)", "flip")) { _ in
            store.switches[index == "0" ? 0 : 1].toggle()
          }
        }
      }
      let menu = Probed { flow in flow.router.push(Menu()) { flow.router.push(Blank("Item \($0)")) }
      }
      let tabs = [Probed.home { go($0, store) }, settings, menu]
      for tab in tabs { tab.held = store }
      return tabs
    }
  }

  private static func present(in flow: Probed, _ script: @escaping Probed.Script) {
    flow.router.present(child: Probed(script), style: .sheet.notDismissible)
  }

  private static func refuse(_ flow: Probed) { flow.router.push(child: flow) }

  /// Pushes these screens, each from the one before, and then calls `end`.
  private static func pass(
    _ names: ArraySlice<String>, in flow: Probed, end: @escaping @MainActor () -> Void
  ) {
    guard let name = names.first else { return end() }
    flow.router.push(Choices(name, "next")) { _ in pass(names.dropFirst(), in: flow, end: end) }
  }

  @Test func oneSwitchIsTriedWithoutTheOther() async {
    let report = await Self.explorer { flow, store in
      Self.pass(["A", "B", "C"], in: flow) {
        if store.switches[0] != store.switches[1] {
          flow.router.push(Blank(store.switches[0] ? "Only 0" : "Only 1"))
        }
      }
    }.explore()
    #expect(Set(report.screens).isSuperset(of: ["Only 0", "Only 1"]), "\(report)")
  }

  @Test func aSwitchIsTriedAgainIfItFirstCameWithAnother() async {
    let report = await Self.explorer { flow, store in
      Self.pass(["A", "B", "C"], in: flow) {
        Self.present(in: flow) { modal in
          modal.router.push(Choices("Form", "flip", "next", "done")) { label in
            if label == "flip" { return store.switches[2].toggle() }
            if label == "done" { return modal.router.finish(1) }

            if store.switches[1] { store.count = 1 }
            Self.pass(["X", "Y", "Z"], in: modal) {
              if store.switches[2], !store.switches[1] { Self.refuse(modal) }
            }
          }
        }
      }
    }.explore()
    #expect(report.findings.map(\.kind) == [.refusal], "\(report)")
  }

  @Test func aFaultThatChangesNothingOnScreenHasAShortPath() async {
    let report = await Self.explorer { flow, store in
      Self.pass(["A", "B"], in: flow) { if store.switches[1] { Self.refuse(flow) } }
    }.explore()
    let code = [
      #"try app.selectTab("T1")"#, #"try app.tap("1")"#, #"try app.tap("flip")"#,
      #"try app.selectTab("T0")"#, Pasted.go, Pasted.next, Pasted.next,
    ]
    // Either tab may come first.
    #expect(
      report.scripts.map { $0.filter { $0 != Pasted.settle }.sorted() } == [
        (["refusal"] + code).sorted()
      ])
  }

  @Test func aValueGoesThroughScreensThatTwoRoutesShare() async {
    let report = await Self.explorer { flow, store in
      flow.router.push(Choices("Fork", "Left", "Right", "flip")) { side in
        if side == "flip" { return store.switches[2].toggle() }
        Self.pass([side, "X", "Y", "Z", "\(side) end"], in: flow) {
          if side == "Right", store.switches[2] { Self.refuse(flow) }
        }
      }
    }.explore()
    #expect(report.findings.map(\.kind) == [.refusal], "\(report)")
  }

  @Test func findsAModalOfSeveralScreensThatASwitchShuts() async {
    let report = await Self.explorer { flow, store in
      Self.present(in: flow) { modal in
        Self.pass(["A", "B", "C"], in: modal) { if !store.switches[0] { modal.router.finish(1) } }
      }
    }.explore()
    #expect(Set(report.findings.map(\.kind)) == [.deadEnd], "\(report)")
  }

  @Test func findsAModalThatACountShutsThoughItHasASwitch() async {
    let report = await Self.explorer { flow, store in
      flow.router.push(Choices("Cart", "add", "pay")) { label in
        if label == "add" { return store.count += 1 }
        Self.pass(["A", "B"], in: flow) {
          Self.present(in: flow) { modal in
            modal.router.push(Choices("Payment", "save card", "done")) { label in
              if label == "save card" { return store.switches[2].toggle() }
              if store.count != 2 { modal.router.finish(1) }
            }
          }
        }
      }
    }.explore()
    #expect(report.findings.map(\.kind) == [.deadEnd], "\(report)")
  }

  @Test(arguments: [1, 2, 3] as [UInt64])
  func aCounterThatShutsTheUserOutHidesNoOtherFault(seed: UInt64) async {
    let report = await Self.explorer { flow, store in
      flow.router.push(Choices("Cart", "wrong code", "next")) { label in
        guard label == "next" else {
          store.events.append(label)
          if store.events.count == 3 { Self.present(in: flow) { $0.router.push(Blank("Shut")) } }
          return
        }
        Self.pass(["A", "B"], in: flow) {
          flow.router.push(Choices("Shelf", "add", "pay")) { label in
            if label == "add" { return store.count += 1 }
            if store.count >= 12 { Self.refuse(flow) }
          }
        }
      }
    }.explore(seed: seed)
    #expect(Set(report.findings.map(\.kind)) == [.deadEnd, .refusal], "\(report)")
  }

  @Test func aModalWhoseWayOutNeedsSharedValuesIsNoDeadEnd() async {
    let report = await Self.explorer { flow, store in
      Self.pass(["A", "B", "C"], in: flow) {
        Self.present(in: flow) { modal in
          modal.router.push(Choices("Terms", "0", "2", "read", "agree")) { label in
            if let box = Int(label) { store.switches[box].toggle() }
            if label == "read" { Self.pass(["Text"], in: modal) { store.count = 1 } }
            if label == "agree", store.switches[0], store.switches[2], store.count == 1 {
              modal.router.finish(1)
            }
          }
        }
      }
    }.explore()
    #expect(report.findings.isEmpty && report.outcomes.contains("Probed: finished"), "\(report)")
  }

  @Test func aSwitchReachesAModalThatAnotherValueOpens() async {
    let report = await Self.explorer { flow, store in
      flow.router.push(Choices("Cart", "add", "pay")) { label in
        if label == "add" { return store.count = 1 }
        guard store.count > 0 else { return }
        flow.router.present(Choices("Payment", "next")) { _ in
          if store.switches[1] { Self.refuse(flow) }
        }
      }
    }.explore()
    #expect(report.findings.map(\.kind) == [.refusal], "\(report)")
  }

  @Test func aSharedCounterIsFollowedToItsTenthValue() async {
    let report = await Self.explorer { flow, store in
      Self.pass(["A", "B", "C", "Passcode"], in: flow) {
        store.count += 1
        flow.router.present(Blank(store.count == 10 ? "Locked out" : "Wrong"))
      }
    }.explore()
    #expect(report.screens.contains("Locked out"), "\(report)")
  }

  @Test func aLogCostsLittle() async {
    func explore(logs: Bool) async -> ExplorationReport {
      await Explorer {
        let store = Store()
        let root = Probed { flow in
          @MainActor func show(_ name: String) {
            if logs { store.events.append(name) }
            flow.router.push(Choices(name, "a", "b")) { label in
              if name.count < 5 { show(name + label) }
            }
          }
          show("S")
        }
        root.held = store
        return root
      }.explore()
    }
    let (plain, logged) = await (explore(logs: false), explore(logs: true))
    #expect(
      logged.passed, "\(logged)")
    #expect(logged.screens == plain.screens && logged.moveCount < 3 * plain.moveCount)
  }
}
