import Foundation
import Usher

/// Tries a flow or a whole app as a user would, with slow and failing servers, and reports what goes wrong.
///
/// ```swift
/// // In a test
/// var explorer = Explorer { Trips() }
/// explorer.require("A city needs a country") { state in
///   !state.hasShown("CityList") || state.hasShown("CountryList")
/// }
/// let report = await explorer.explore()
/// #expect(report.passed, "\(report)")
/// ```
///
/// A **move** is a gesture, a reply of the ``TestWorld``, a tick of its clock, or something that you have
/// given it. A first pass tries each move in each place, breadth first. Then seeded walks try them in other
/// orders and states.
@MainActor
public struct Explorer<Root> {
  struct Rule {
    let name: String
    let before: (@MainActor (ExploredState<Root>) -> Bool)?
    let holds: @MainActor (ExploredState<Root>) -> Bool
  }

  /// A closure for the screens of one type.
  struct ScreenAction {
    let name: String
    let type: Any.Type
    let run: @MainActor (any Screen) -> Void
  }

  let makeRoot: @MainActor (TestWorld) -> any Coordinator
  private(set) var rules: [Rule] = []
  private(set) var events: [(name: String, run: @MainActor (Root) -> Void)] = []
  private(set) var givenMoves: [ScreenAction] = []
  private(set) var appearances: [ScreenAction] = []

  /// Actions to send from screens that list none, such as plain views, by the screen's name. A name
  /// also stands for itself with brackets. An empty list says that a view has no exits of its own.
  public var actions: [String: [Any]] = [:]
  /// The routes that each screen's `RouteLink` rows and `showRoute` calls show, by its name.
  ///
  /// The explorer cannot see rows. So while this is `nil`, a plain SwiftUI view in an app with routes is a
  /// gap. Set it to `[:]` if there are no rows.
  public var rows: [String: [any Codable]]?
  /// Links to open on every screen.
  public var links: [String] = []
  /// Links that answer a running flow, such as a bank's return. Unlike ``links``, one counts as a
  /// way out of a screen.
  public var messages: [String] = []
  /// What to type into a dialog's fields, by placeholder. Any other field gets "Sample". Each
  /// button is also tried with the fields as they were.
  public var fieldTexts: [String: [String]] = [:]
  /// The names of screens that must be reached. A name also stands for itself with brackets.
  public var expectedScreens: [String] = []
  /// Makes a screen that has no view a finding.
  public var views: ViewCheck?
  /// Whether to relaunch in each place, and check that what was saved comes back.
  public var relaunches = false
  /// Makes the root for a relaunch from the old one, so that it can keep a session or a database.
  /// By default a relaunch gets a fresh root in the same world.
  public var relaunchedRoot: (@MainActor (Root) -> Root)?
  /// Whether to read what coordinators, and the objects that they and their screens hold, have stored.
  public var readsStoredState = true
  /// The names of stored properties not to read, such as one that another thread writes.
  public var ignoredProperties: Set<String> = []
  /// Tells places apart by what reflection cannot read, such as a variable that a closure captured.
  public var distinguish: (@MainActor (Root) -> String)?
  /// A file to write each launch's moves to, each before it is made, so that a crash leaves its path.
  public var pathFile: URL?
  /// How many places the first pass visits at most.
  public var maxStates = 10_000
  /// How many moves from the launch the first pass goes at most.
  public var maxMoves = 60
  /// How long a task may run before it is no longer waited for.
  public var timeout: Duration = .seconds(2)

  /// Creates an explorer. `makeRoot` is called for each launch, and must make a new coordinator with
  /// new stub services, which take their answers and their clock from the world.
  public init(_ makeRoot: @escaping @MainActor (TestWorld) -> Root) where Root: Coordinator {
    self.makeRoot = makeRoot
  }

  /// Creates an explorer for an app that needs no world.
  public init(_ makeRoot: @escaping @MainActor () -> Root) where Root: Coordinator {
    self.makeRoot = { _ in makeRoot() }
  }

  /// Creates an explorer for a coordinator whose type is hidden, as by a feature module's factory.
  public init(_ makeRoot: @escaping @MainActor (TestWorld) -> any Coordinator)
  where Root == any Coordinator {
    self.makeRoot = makeRoot
  }

  /// Creates an explorer for a coordinator whose type is hidden, and that needs no world.
  public init(_ makeRoot: @escaping @MainActor () -> any Coordinator)
  where Root == any Coordinator {
    self.makeRoot = { _ in makeRoot() }
  }

  var given: GivenTaps { GivenTaps(actions: actions, rows: rows) }
  /// What can come at any moment, and is not the user's to choose.
  var outsideMoves: [Gesture] { links.map(Gesture.link) + events.map { .given($0.name) } }

  /// Adds a rule, which must hold after every move. With `before`, it is checked only after a move that
  /// began where that held.
  public mutating func require(
    _ name: String, before: (@MainActor (ExploredState<Root>) -> Bool)? = nil,
    _ holds: @escaping @MainActor (ExploredState<Root>) -> Bool
  ) {
    rules.append(Rule(name: name, before: before, holds: holds))
  }

  /// Adds something that may happen at any moment, such as the expiry of a session.
  public mutating func event(_ name: String, _ happen: @escaping @MainActor (Root) -> Void) {
    events.append((name, happen))
  }

  /// Adds something that the user can do on a screen without an action, such as typing into its model.
  public mutating func move<Shown: Screen>(
    _ name: String, on type: Shown.Type, _ make: @escaping @MainActor (Shown) -> Void
  ) {
    givenMoves.append(ScreenAction(name: name, type: type) { ($0 as? Shown).map(make) })
  }

  /// Does what a screen's view would on appearing, such as starting its model's load.
  ///
  /// It is called each time that such a screen comes to the top of a stack in a selected tab.
  public mutating func onAppear<Shown: Screen>(
    _ type: Shown.Type, _ appear: @escaping @MainActor (Shown) -> Void
  ) {
    appearances.append(
      ScreenAction(name: typeName(type), type: type) { ($0 as? Shown).map(appear) })
  }

  /// Makes the first pass, and then walks for a number of moves that grows with the app.
  ///
  /// The same seed gives the same walks on any machine.
  public func explore(seed: UInt64 = 1) async -> ExplorationReport {
    let search = Search(self, seed: seed)
    await FirstPass(search).make()
    // After a bound, the app may be endless, and its size says nothing.
    if search.tally.bounds.isEmpty {
      await StateWalks(search: search).make()
      await InterruptedWalks(search: search).make()
      await CrowdedWalks(search: search).make()
      let services = search.tally.services.count
      let least = search.setters.all.isEmpty && services == 0 ? 200 : 1_000
      await RoamingWalks(search).make(
        moves: max(least, 4 * search.tally.choices.count + 50 * services))
    } else if maxMoves > 0 {
      await RoamingWalks(search).make(moves: 500)
    }
    return await search.report()
  }

  /// Only walks, for this many moves. That is quick, but never passes, since it may miss any place.
  public func walk(moves: Int = 1_000, seed: UInt64 = 1) async -> ExplorationReport {
    let search = Search(self, seed: seed)
    search.tally.bounds.insert("a random walk of \(max(moves, 0)) moves")
    await RoamingWalks(search).make(moves: max(moves, 0))
    return await search.report()
  }

  /// Launches the app as the explorer does, to run the lines of a finding in a test of their own.
  public func launch(in world: TestWorld) -> TestHost<Any> {
    Script(Search(self, seed: 1, isPatient: false), world: world).launch()
  }
}
