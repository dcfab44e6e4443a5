import Usher

/// A fault that the explorer found, and the moves that show it.
public struct Finding: Equatable, Sendable, CustomStringConvertible {
  /// The sort of fault.
  public struct Kind: Hashable, Sendable, CustomStringConvertible {
    let name: String
    /// The kind in words.
    public let description: String

    /// A coordinator, a screen, or an object that a screen held, is never freed.
    public static let leak = Kind(name: "leak", description: "leak")
    /// The user can neither go on nor leave.
    public static let deadEnd = Kind(name: "deadEnd", description: "dead end")
    /// A router call was refused.
    public static let refusal = Kind(name: "refusal", description: "refusal")
    /// Another diagnostic was raised, such as for an uncaught error.
    public static let warning = Kind(name: "warning", description: "warning")
    /// A flow's task or an async handler never returns.
    public static let endlessWait = Kind(name: "endlessWait", description: "endless wait")
    /// A flow stays alive with nothing on screen.
    public static let unseenFlow = Kind(name: "unseenFlow", description: "unseen flow")
    /// A rule that was passed to ``Explorer/require(_:before:_:)`` does not hold.
    public static let invariant = Kind(name: "invariant", description: "failed invariant")
    /// The same moves led to different screens.
    public static let nondeterminism = Kind(name: "nondeterminism", description: "nondeterminism")
    /// ``Explorer/views`` finds no view for a screen.
    public static let missingView = Kind(name: "missingView", description: "missing view")
    /// A relaunch does not give back what was saved.
    public static let relaunch = Kind(name: "relaunch", description: "relaunch")
  }

  var fault: Fault
  /// The sort of fault.
  public var kind: Kind { fault.kind }
  /// What is wrong.
  public var message: String { fault.message }
  /// What was showing after the moves.
  public let path: String
  /// The moves, as lines of a test that has a `TestHost` named `app` and a ``TestWorld`` named `world`.
  public let code: [String]
  /// How hard the moves are to read.
  let weight: Int

  /// The body of a test that fails with this fault, to paste after the lines that set up `explorer`.
  public var test: [String] {
    let launch = ["let world = TestWorld()", "let app = explorer.launch(in: world)"]
    return launch + code + [
      "// The path is now \"\(path)\".\(fault.remark.map { " " + $0 } ?? "")".printable, check,
    ]
  }

  /// The fault and its test, safe to print.
  public var description: String {
    (["\(kind): \(message)".printable] + test.map { "    " + $0 }).joined(separator: "\n")
  }

  private var check: String {
    switch kind {
    case .nondeterminism: "#expect(app.path == \(path.literal))  // Run it twice."
    // One launch cannot tell a leaked object from one that all launches share.
    case .leak: "#expect(await !app.faults(.leak).contains(\(message.literal)))"
    default: "#expect(await app.faults(.\(kind.name)) == [])"
    }
  }
}

/// Something that is wrong with a running app.
struct Fault: Equatable {
  let kind: Finding.Kind
  let message: String
  /// Two faults with one key are the same fault.
  let key: String
  /// What else there is to say about the state in which it shows.
  var remark: String?

  init(_ kind: Finding.Kind, _ message: String, key: String? = nil) {
    self.kind = kind
    self.message = message
    self.key = kind.name + (key ?? message)
  }

  init(_ diagnostic: Diagnostic) {
    let kind = diagnostic.kind
    self.init(
      kind == .missingView ? .missingView : kind.isRefusal ? .refusal : .warning,
      diagnostic.description)
  }

  init(leakOf name: String) {
    self.init(.leak, "\(name) has ended and is never freed.")
  }

  static let replayDiffers = Fault(
    .nondeterminism,
    "The same moves led elsewhere the second time. Look for shared state, a clock or chance.")
}
