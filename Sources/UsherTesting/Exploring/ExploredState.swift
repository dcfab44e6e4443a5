import Usher
import UsherHeadless

/// What a rule can see.
@MainActor
public struct ExploredState<Root> {
  /// What several rules may read, and is worked out only once.
  private final class Memo {
    var path: String?
    var screens: [Entry]?
  }

  private let script: Script<Root>
  private let memo = Memo()

  init(script: Script<Root>) {
    self.script = script
  }

  /// What is showing, as in `TestHost.path`.
  public var path: String {
    if memo.path == nil { memo.path = script.app?.path }
    return memo.path ?? ""
  }

  /// The root coordinator, or `nil` once it has ended and been freed.
  public var root: Root? { script.root }

  /// The names of the world's pending calls, oldest first.
  public var pending: [String] { script.world.pending }

  /// Whether a screen or dialog of this name has been shown since the launch, or is now.
  ///
  /// A name also stands for itself with brackets.
  public func hasShown(_ name: String) -> Bool {
    script.usage.askedNames.insert(name)
    return script.shownNames.contains(name)
  }

  /// The topmost live screen of a type, in sight or not, to look at its data.
  public func screen<Shown: Screen>(_ type: Shown.Type) -> Shown? {
    if memo.screens == nil { memo.screens = script.host?.screens }
    let found = memo.screens?.first { $0.screenType is Shown.Type }?.screen as? Shown
    let id = ObjectIdentifier(type)
    if found != nil || script.usage.askedTypes[id] == nil {
      script.usage.askedTypes[id] = (type, found != nil)
    }
    return found
  }
}
