/// A window's guards and blocks, and what they have to say about an exit. It removes nothing.
@MainActor
final class ExitGuards {
  enum Verdict {
    case free
    /// This guard is the next to be asked.
    case mustAsk(ExitGuard)
    case barred

    var isFree: Bool { if case .free = self { true } else { false } }
    var isBarred: Bool { if case .barred = self { true } else { false } }
    var mustAsk: Bool { !isFree && !isBarred }
  }

  private(set) var blocks: [ExitBlock] = []
  private var guards: [NodeID: [ExitGuard]] = [:]
  private(set) var guests: [Guest] = []
  /// The navigators that this one is a guest of.
  private var outerTrees: [WeakReference<Tree>] = []

  var isEmpty: Bool { guards.isEmpty && blocks.isEmpty && guests.isEmpty }
  var hasGuards: Bool { !guards.isEmpty || !guests.isEmpty }
  var hasGuardInSight: Bool { guards.values.joined().contains { $0.node.isInSelectedPanes } }
  var hasBlockedGuest: Bool { guests.contains { $0.root?.tree.guards.blocks.isEmpty == false } }

  /// Whether it sits in a stack or a modal of another navigator's, which then decides when it goes.
  func isHeldByOuterNavigator(_ root: Flow) -> Bool {
    outerTrees.flatMap { $0.object?.guards.guests ?? [] }.contains {
      $0.root === root && $0.place != .presented && $0.screen?.isLive == true
        && $0.screen?.stack?.isInChildModal == true
    }
  }
  /// Each guard's condition, read now.
  var conditions: [Bool] { all.map { $0.isRaised() } }
  var all: [ExitGuard] { Array(guards.values.joined()) }

  func isGuarded(_ node: Node) -> Bool { guards[node.id]?.contains { $0.isRaised() } == true }

  /// It replaces the node's earlier guard from the same source.
  func add(_ exitGuard: ExitGuard) {
    let old = guards[exitGuard.node.id] ?? []
    guards[exitGuard.node.id] = old.filter { $0.source != exitGuard.source } + [exitGuard]
    withExtendedLifetime(old) {}
    exitGuard.node.tree.driver?.setNeedsUpdate()
  }

  func add(_ block: ExitBlock) { blocks.append(block) }
  func remove(_ block: ExitBlock) {
    blocks.removeAll { $0 === block }
    for tree in [block.flow.tree] + outerTrees.compactMap(\.object) {
      tree.gate.lookAgainAtWaitingRequests()
      tree.driver?.setNeedsUpdate()
    }
  }

  /// Takes note of where a guest is now.
  func add(_ guest: Guest) {
    guard let root = guest.root, let tree = guest.screen?.tree else { return }
    let isNew = !guests.contains { $0.root === root }
    guests.removeAll { $0.root === root || $0.root?.isLive != true }
    guests.append(guest)
    guard isNew else { return }
    root.tree.guards.outerTrees.append(WeakReference(tree))
    tree.driver?.setNeedsUpdate()
  }

  /// The roots of the guests that would leave by `exit`.
  func guests(leavingBy exit: Exit, with branch: Branch) -> [Flow] {
    guests.filter { $0.leaves(by: exit, with: branch) }.compactMap(\.root)
  }

  /// Drops the guard and blocks of what has ended, and takes its open question as answered with no.
  func forget(_ node: Node) {
    guard !isEmpty else { return }
    blocks.removeAll { $0.flow === node }
    guard let removed = guards.removeValue(forKey: node.id) else { return }
    let gate = node.tree.gate
    // The guard's closures are the app's, so they are freed from the queue too.
    node.tree.jobs.notify {
      gate.closeQuestions(about: node)
      withExtendedLifetime(removed) {}
    }
  }

  /// What stands in the way of `exit`, apart from the guards that have agreed to `request`.
  func verdict(on exit: Exit, for request: ExitRequest? = nil) -> Verdict {
    guard let tree = exit.tree, !isEmpty || tree.isLocked else { return .free }
    let branch = Branch(foreseeing: exit, in: tree)
    let emptied = exit.onlyAsks ? [] : branch.flowsEmptied(by: exit)
    if blocks.contains(where: { $0.bars(exit, branch, emptying: emptied) }) { return .barred }
    if !exit.onlyAsks, takesLock(exit, branch, in: tree) { return .barred }
    let ofGuests = guests(leavingBy: exit, with: branch).map {
      $0.tree.guards.verdict(on: Exit([$0], .program), for: request)
    }
    if let verdict = ofGuests.first(where: \.isBarred) ?? ofGuests.last(where: \.mustAsk) {
      return verdict
    }
    let deepestFirst = guards(on: branch.nodes + emptied).sorted { $0.node.id > $1.node.id }
    let next = deepestFirst.first { request?.hasAgreement(of: $0) != true && $0.isRaised() }
    return next.map { .mustAsk($0) } ?? .free
  }

  /// Whether some guard could want to be asked about `exit`, whatever it says now.
  func hasGuard(on exit: Exit) -> Bool {
    guard hasGuards, let tree = exit.nodes.first?.tree else { return false }
    let branch = Branch(foreseeing: exit, in: tree)
    return !guards(on: branch.nodes + branch.flowsEmptied(by: exit)).isEmpty
  }

  /// Whether a modal holds something that has a raised guard, or work that blocks leaving.
  func protects(modal occupant: Node) -> Bool {
    guard !isEmpty else { return false }
    let contents = [occupant] + ((occupant as? Entry)?.embeddedFlows.map { $0 as Node } ?? [])
    // A flow that shows nothing but this modal would end with it, and so on up.
    var ending = contents
    for flow in sequence(first: occupant, next: \.parent).dropFirst().lazy.compactMap({
      $0 as? Flow
    }) {
      let isEmptied = flow.parts.allSatisfy { part in
        part.isQuestion || ending.contains { $0 === part }
      }
      guard flow.endsWhenIdle, isEmptied else { break }
      ending.append(flow)
    }
    let isPart = { (node: Node) in
      ending.contains { $0 === node }
        || contents.contains { ($0 as? Flow).map(node.isInside) == true }
    }
    // A flow that was handed over goes with the screen that it began on, whoever owns that.
    let holds = { (node: Node) in isPart(node) || (node as? Flow)?.anchor.map(isPart) == true }
    let hasProtectedGuest = guests.contains { guest in
      guest.screen.map(holds) == true && guest.root?.resistsLeaving == true
    }
    return hasProtectedGuest || blocks.contains { $0.nodes.contains(where: holds) }
      || guards.values.joined().contains { holds($0.node) && $0.isRaised() }
  }

  private func guards(on nodes: [Node]) -> [ExitGuard] {
    guards.isEmpty ? [] : nodes.flatMap { guards[$0.id] ?? [] }
  }

  /// Whether a lock would go with its owner. No answer of the user's can open one.
  private func takesLock(_ exit: Exit, _ branch: Branch, in tree: Tree) -> Bool {
    tree.locks.compactMap(\.occupant).contains { lock in
      branch.contains(lock) && !exit.nodes.contains { $0 === lock }
    }
  }
}

/// One call of `blockLeaving` that is under way.
@MainActor
final class ExitBlock {
  let flow: Flow
  /// The action whose handler made the call, if one did.
  let tap: Tap?
  /// The task or handler that made the call, which may be another flow's.
  private let work: Work?
  /// Whatever has a greater id was shown after the block began.
  private let startID: NodeID

  init(of flow: Flow) {
    self.flow = flow
    work = Cause.current?.directWork.flatMap { $0.flow.tree === flow.tree ? $0 : nil }
    tap = Cause.current?.tap
    startID = flow.tree.makeID()
  }

  /// All whose end would cancel the work, or take away the screen on which the user began it.
  var nodes: [Node] {
    let tappedScreen = tap.flatMap { $0.screen.parent === flow ? $0.screen : nil }
    let all: [Node?] = [flow, work?.flow, work?.screen, tappedScreen]
    return all.compactMap { $0 }
  }

  /// Whether an action is of the same case as one that has led to this block.
  func isFor(_ action: Any, on screen: Entry) -> Bool {
    guard let tap else { return false }
    var actions = tap.openers.filter { $0.screen === screen && screen.parent === flow }.map(
      \.action)
    if tap.screen === screen { actions.append(tap.action) }
    return actions.contains { ActionIdentity.isSameCase(action, $0) }
  }

  func bars(_ exit: Exit, _ branch: Branch, emptying emptied: [Flow]) -> Bool {
    if nodes.contains(where: { branch.contains($0) }) { return true }
    // The work may be waiting for a modal that it has shown, so the user can still close that.
    let isEmptied = emptied.contains { $0 === flow }
    if isEmptied, flow.parts.contains(where: { $0.id < startID }) { return true }
    return exit.nodes.contains { $0 is Entry && $0.modal == nil && $0.parent === flow }
  }
}

extension Flow {
  /// Whether it, or anything inside it, is guarded or blocks leaving.
  var resistsLeaving: Bool { !tree.guards.verdict(on: Exit([self], .program)).isFree }
}

extension Node {
  /// False in a tab or a page that is not selected.
  fileprivate var isInSelectedPanes: Bool {
    (stack?.enclosingPanes ?? []).allSatisfy { !$0.isTab || $0.container?.selected === $0 }
  }
}
