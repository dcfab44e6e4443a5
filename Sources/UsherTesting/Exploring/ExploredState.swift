import Usher
import UsherHeadless

/// What a rule can see.
@MainActor
public struct ExploredState<Root> {
  /// What several rules may read, and is worked out only once.
  @MainActor
  final class Moment {
    let script: Script<Root>
    lazy var path: String = script.app?.path ?? ""
    lazy var screens: [Entry] = script.host?.screens ?? []

    init(_ script: Script<Root>) { self.script = script }
  }

  let moment: Moment
  private var script: Script<Root> { moment.script }

  /// What is showing, as in `TestHost.path`.
  public var path: String { moment.path }

  /// The root coordinator, or `nil` once it has ended and been freed.
  public var root: Root? { script.root }

  /// The names of the world's pending calls, oldest first.
  public var pending: [String] { script.world.pending }

  /// Whether a screen or dialog of this name has been shown since the launch, or is now.
  ///
  /// A name also stands for itself with brackets.
  public func hasShown(_ name: String) -> Bool {
    script.search.tally.askedNames.insert(name)
    return script.shownNames.contains(name)
  }

  /// The topmost live screen of a type, in sight or not, to look at its data.
  public func screen<Shown: Screen>(_ type: Shown.Type) -> Shown? {
    let found = moment.screens.first { $0.screenType is Shown.Type }?.screen as? Shown
    let tally = script.search.tally
    if found != nil { tally.foundTypes.insert(ObjectIdentifier(type)) }
    tally.askedTypes[ObjectIdentifier(type)] = type
    return found
  }
}
