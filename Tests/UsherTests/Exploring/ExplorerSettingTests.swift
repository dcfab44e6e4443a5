import Testing
import Usher
import UsherTesting

/// Faults that need certain stored values, in an app that has a dozen switches and a cart.
@MainActor struct ExplorerSettingTests {
  final class Store {
    var cart: [Int] = []
    var paysInOneTap = false
    var (a, b, c, d, e, f) = (false, false, false, false, false, false)
    var (g, h, i, j, k) = (false, false, false, false, false)
  }

  private struct Switches: Screen {
    let sampleActions = [
      \Store.paysInOneTap, \.a, \.b, \.c, \.d, \.e, \.f, \.g, \.h, \.i, \.j, \.k,
    ].enumerated().map { SampleAction("Switch \($0)", $1) }
  }

  /// `go` is one tap into the last tab.
  private static func explorer(_ go: @escaping @MainActor (Probed, Store) -> Void) -> Explorer<
    TabCoordinator
  > {
    ExplorerStateTests.explorer {
      let store = Store()
      let settings = Probed { $0.router.push(Switches()) { store[keyPath: $0].toggle() } }
      let shop = Probed { flow in
        flow.router.push(Choices("Shop", "product", "empty")) { label in
          if label == "empty" { return store.cart = [] }
          flow.router.push(Choices("Product", "add")) { _ in store.cart.append(1) }
        }
      }
      shop.held = store
      return [settings, shop, Probed.home { go($0, store) }]
    }
  }

  @Test func aCartOfExactlyTwo() async {
    let report = await Self.explorer { flow, store in
      flow.router.push(Choices("Letter", "share")) { _ in
        if store.cart.count == 2 { flow.router.push(child: flow) }
      }
    }.explore()
    #expect(report.findings.map(\.kind) == [.refusal], "\(report)")
  }

  @Test func aCounterOnAScreenThatNeedsACartAndASwitchLeftOff() async {
    let report = await Self.explorer { flow, store in
      guard !store.cart.isEmpty, !store.paysInOneTap else { return }
      let checkout = Probed { checkout in
        checkout.router.push(Choices("Passcode", "right", "wrong")) { label in
          if label == "right" { return checkout.router.finish(1) }
          checkout.count += 1
          if checkout.count == 9 { checkout.router.push(child: checkout) }
        }
      }
      flow.router.present(child: checkout)
    }.explore()
    #expect(report.findings.map(\.kind) == [.refusal], "\(report)")
  }

  @Test func aSetterThatEndsTheAppHidesNoOtherState() async {
    let report = await Explorer {
      let store = Store()
      let root = Probed { flow in
        flow.router.push(Choices("Home", "guess", "add", "go")) { label in
          if label == "guess" { flow.count += 1 }
          if label == "add" { store.cart.append(1) }
          if flow.count == 7 { flow.router.cancel() }
          if label == "go", store.cart.count == 12 { flow.router.push(Blank("Full")) }
        }
      }
      root.held = store
      return root
    }.explore()
    #expect(report.screens.contains("Full"), "\(report)")
  }
}
