@_spi(Simulation) import SwiftUI
import Testing
@_spi(Simulation) import UIKit
import Usher
import UsherSwiftUI
import UsherUIKit

/// Flows among the app's own coordinators and containers, on both hosts.
@MainActor struct OwnCodeTests {
  @MainActor private final class OldHelp {
    var onFinish: (@MainActor () -> Void)?
  }

  private func handOver(from flow: Script, watch: Watch, done: Cell<(@MainActor () -> Void)?>)
    -> Presentation<Void>
  {
    flow.router.handOver { presenter, finish in
      let help = watch(OldHelp())
      help.onFinish = finish
      done.value = finish
      presenter.present(plain("Help"), animated: true)
      return help
    }
  }

  @Test(arguments: [Platform.iOS, .uiKit])
  func anOldCoordinatorPresentsOnceAMenuHasGoneAndIsKeptUntilDone(platform: Platform) async throws {
    try await Stage.run { app in
      let (root, menu) = (await app.startHome(on: platform), Script("Menu"))
      let (watch, done) = (Watch(), Cell<(@MainActor () -> Void)?>(nil))
      root.router.present(child: menu) { _ in
        handOver(from: root, watch: watch, done: done).onEnd(app.noting("help"))
      }
      await app.expect("Home | Menu")
      menu.router.finish(1)
      await app.expect("Home | Help")
      try await app.device.act { try $0.dismissModal() }
      #expect(!watch.isFreed)
      done.value?()
      await app.expect("Home", ended: "help: ()")
      #expect(watch.isFreed)
    }
  }

  @Test(arguments: [Platform.iOS, .uiKit])
  func anOldCoordinatorWaitsForADialogAndItsSheetGoesWithIt(platform: Platform) async throws {
    try await Stage.run { app in
      let root = await app.startHome(on: platform)
      let watch = Watch()
      root.ask("Q")
      let shown = handOver(from: root, watch: watch, done: Cell(nil))
      await app.expect("Home | Q")
      try await app.device.act { try $0.choose("Yes") }
      await app.expect("Home | Help")
      shown.dismiss()
      await app.expect("Home")
      #expect(watch.isFreed)
    }
  }

  @Test(arguments: [Platform.iOS, .uiKit], [true, false])
  func anOldCoordinatorEndsWhenUsherTakesItsSheetAway(platform: Platform, byRoute: Bool) async {
    await Stage.run { app in
      let root = await app.start(Script.routed("Home"), on: platform)
      root.push("A")
      handOver(from: root, watch: Watch(), done: Cell(nil)).onEnd(app.noting("help"))
      await app.expect("Home > A | Help")
      if byRoute {
        root.router.navigator?.show(Conformance.Place.page("B"))
      } else {
        root.router.pop()
      }
      await app.expect(byRoute ? "Home > A > B" : "Home", ended: "help: program")
    }
  }

  @Test(arguments: [Platform.iOS, .uiKit])
  func aModalStaysForTheGuardedOldCoordinatorOnIt(platform: Platform) async {
    await Stage.run { app in
      let root = await app.startHome(on: platform)
      let (lower, other) = (Script("Lower"), Script("Other"))
      root.router.push(child: other)
      root.router.present(child: lower)
      other.router.present(child: Script("Upper"))
      await app.expect("Home > Other | Lower | Upper")
      var hasEnded = false
      let help = root.router.handOver { _, _ in OldHelp() }
      help.confirmLeaving(when: { true }, ask: { false }).onEnd { _ in hasEnded = true }
      await app.device.passTime()
      lower.router.finish(1)
      await app.expect("Home > Other | Upper")
      #expect(!hasEnded)
    }
  }

  @Test func anOldCoordinatorThatIsLoadingHoldsBackPromptsAndASecondTap() async throws {
    try await Stage.run { app in
      let root = await app.startHome(on: .uiKit)
      var (starts, hasPrompted) = (0, false)
      root.router.push(Page("A")) { _ in
        root.router.handOver { _, _ in starts += 1 }.onEnd(app.noting("help"))
      }
      await app.expect("Home > A")
      for _ in 0..<2 {
        app.device.pages.first?.send("help")
        root.router.whenFree { hasPrompted = true }
        await app.device.passTime()
      }
      #expect(starts == 1 && !hasPrompted)
      try await app.device.act { try $0.goBack() }
      await app.expect("Home", ended: "help: user")
      #expect(hasPrompted)
    }
  }

  @Test(arguments: [Platform.iOS, .uiKit])
  func aTurnWaitsForTheAppsOwnModalAndForTheScene(platform: Platform) async throws {
    try await Stage.run { app in
      let root = await app.startHome(on: platform)
      var hasRun = false
      app.user.screen?.present(plain("Own"), animated: true)
      root.router.whenFree { hasRun = true }
      await app.device.passTime()
      app.device.scene.becomeInactive()
      try await app.device.act { try $0.dismissModal() }
      await app.device.passTime()
      #expect(!hasRun)
      app.device.scene.activate()
      await app.device.settle()
      #expect(hasRun)
    }
  }

  @Test(arguments: [Platform.iOS, .uiKit])
  func workInSightStopsInTheBackgroundButNotForAPrompt(platform: Platform) async {
    await Stage.run { app in
      let root = await app.startHome(on: platform)
      var running = 0
      root.router.whileInSight {
        running += 1
        defer { running -= 1 }
        try await Task.sleep(for: .seconds(600))
      }
      let scene = app.device.scene
      for (change, count) in [
        (scene.activate, 1), (scene.becomeInactive, 1), (scene.enterBackground, 0),
        (scene.activate, 1),
      ] {
        change()
        root.router.navigator?.checkForDepartures()
        await app.device.settle()
        await Patience.wait(for: "the work") { running == count }
      }
    }
  }

  @Test(arguments: [Platform.iOS, .uiKit])
  func onlyTheSelectedOfTheAppsOwnTabsIsInSightAndALinkSelectsItsTab(platform: Platform) async {
    await Stage.run { app in
      let (bar, stack) = (UITabBarController(), UINavigationController())
      stack.slotName = "orders"
      bar.viewControllers = [plain("Own"), stack]
      var views: [String] = []
      let root = await app.start(
        Script { flow in
          flow.router.navigator?.onScreenView { views.append($0) }
          flow.router.embed(
            child: Script.routed("Orders"),
            in: flow.router.push(viewController: bar, options: .standsAlone), slot: "orders")
        }, on: platform)
      #expect(!views.contains("Orders"))
      root.router.navigator?.open(route: Conformance.Place.page("Order"))
      await app.device.settle()
      #expect(bar.selectedViewController === stack)
      #expect(views.dropFirst() == ["Order"])
    }
  }

  @Test func aCoordinatorControllerRunsInAPanelAndEndsWhenItIsFreed() async throws {
    try await App.run(Switches()) { app in
      let (own, flow) = (await app.install(plain("Own")), Script.draft())
      var controller: CoordinatorController? = CoordinatorController(
        flow, containers: Containers(), clock: app.device.clock, at: CallSite(),
        onEnd: app.noting("draft"))
      own.present(try #require(controller), animated: true)
      flow.push("More")
      await app.settle()
      #expect(
        controller?.navigator.path == "Draft > More"
          && flow.router.navigator == controller?.navigator)
      #expect(controller?.view.window != nil)
      #expect(throws: (any Error).self) { try app.user.dismissModal() }
      own.dismiss(animated: true)
      controller = nil
      await app.expect("Own", ended: "draft: parentEnded")
    }
  }

  @Test func anItemPresentsItsFlowAndAnotherTakesItsPlace() async throws {
    struct Pick: Identifiable { let id: Int }
    try await Stage.run { app in
      let item = Cell<Pick?>(Pick(id: 1))
      await app.show(
        Live {
          Text("Own").navigationTitle("Own").presentCoordinator(
            item: item.binding, { Script("P\($0.id)") }, onEnd: app.noting("pick"))
        })
      await app.expect("Own | P1")
      item.value = Pick(id: 2)
      await app.expect("Own | P2", ended: "pick: program")
      try await app.device.act { try $0.dismissModal() }
      await app.expect("Own", ended: "pick: user")
      #expect(item.value == nil)
    }
  }
}
