import Usher
import UsherHeadless

/// One thing that the user, or the world outside, does.
enum Gesture: Hashable {
  /// A screen or a tab in reach, by its name and its place among those of that name.
  struct Target: Hashable {
    let name: String
    let index: Int
  }

  // With no target, a gesture goes where `TestHost` would send it.
  case tap(String, on: Target?)
  case doubleTap(String, on: Target?)
  case back(steps: Int, from: Target?)
  case swipeDown
  case cancel
  case drag(ModalStyle.Detent)
  case choose(String, texts: [String]?)
  case tab(Target)
  case width(isCompact: Bool)
  case link(String)
  case message(String)
  /// An event or a move that the test has given.
  case given(String)
  /// The reply to a pending call. Without an answer, it fails.
  case reply(String, call: Int, answer: Int?)
  /// Time passes until the next sleeper wakes.
  case tick
  /// Half of that time passes, so that a timer that starts next has another deadline.
  case halfTick
  case close

  var isFailure: Bool { if case .reply(_, _, nil) = self { true } else { false } }
  var isLink: Bool { if case .link = self { true } else { false } }
  var isTab: Bool { if case .tab = self { true } else { false } }

  /// The screen or dialog that it would be made on.
  @MainActor func screen(on host: HeadlessHost) -> Entry? {
    switch self {
    case .tap(_, let target?), .doubleTap(_, let target?), .back(_, let target?):
      host.screenInReach(target.name, index: target.index)
    case .cancel: host.screenWithCancel
    default: host.front
    }
  }

  /// The same call as Swift source. A tick's depends on the time, so `Run` writes that.
  var code: String {
    switch self {
    case .tap(let label, let target): "try app.tap(\(label.literal)\(target.code("on")))"
    case .doubleTap(let label, let target):
      "try app.doubleTap(\(label.literal)\(target.code("on")))"
    case .back(1, nil): "try app.back()"
    case .back(let steps, let target): "try app.back(steps: \(steps)\(target.code("from")))"
    case .swipeDown: "try app.swipeDown()"
    case .cancel: "try app.tapCancel()"
    case .drag(let detent): "try app.dragSheet(to: .\(detent.size))"
    case .choose(let title, nil): "try app.choose(\(title.literal))"
    case .choose(let title, let texts?):
      "try app.choose(\(title.literal), entering: [\(texts.map(\.literal).joined(separator: ", "))])"
    case .tab(let tab): "try app.selectTab(\(tab.name.literal)\(tab.index.code("index")))"
    case .width(let isCompact): "app.isCompact = \(isCompact)"
    case .link(let link), .message(let link): "app.open(link: \(link.literal))"
    case .given(let name): "try app.perform(\(name.literal))"
    case .reply(let name, let call, nil): "try world.fail(\(name.literal)\(call.code("call")))"
    case .reply(let name, let call, let answer?):
      "try world.answer(\(name.literal)\(answer.code("with"))\(call.code("call")))"
    case .tick, .halfTick: "time passes"
    case .close: "app.close()"
    }
  }
}

/// A gesture, and whether the next follows before the async work that it began has had a turn.
struct Move: Hashable {
  let gesture: Gesture
  var isHurried = false

  init(_ gesture: Gesture, isHurried: Bool = false) {
    self.gesture = gesture
    self.isHurried = isHurried
  }

  /// A plainer move that may do as well.
  var plainer: Move? {
    if isHurried { return Move(gesture) }
    switch gesture {
    case .doubleTap(let label, let target): return Move(.tap(label, on: target))
    case .reply(let name, let call, let answer) where answer != 0:
      return Move(.reply(name, call: call, answer: 0))
    default: return nil
    }
  }
}

extension Int {
  /// An argument whose default is 0.
  fileprivate func code(_ label: String) -> String { self == 0 ? "" : ", \(label): \(self)" }
}

extension Gesture.Target {
  @MainActor init(_ screen: Entry, among screens: [Entry]) {
    let name = screen.name
    self.init(name: name, index: screens.prefix { $0 !== screen }.count { $0.name == name })
  }
}

extension Gesture.Target? {
  func code(_ label: String) -> String {
    map { ", \(label): \($0.name.literal)\($0.index.code("index"))" } ?? ""
  }
}

extension String {
  var literal: String {
    let escaped = unicodeScalars.map { $0 == "\\" || $0 == "\"" ? "\\\($0)" : "\($0)" }.joined()
    return "\"\(escaped.printable)\""
  }
}
