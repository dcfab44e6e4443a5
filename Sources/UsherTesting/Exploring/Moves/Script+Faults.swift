import Usher
import UsherHeadless

// What the explorer checks.
extension Script {
  /// The diagnostics of the last move that are faults.
  var raisedFaults: [Fault] { faults(among: events.compactMap(\.diagnostic)) }

  /// The explorer opens links at any time, so it is no fault if no flow is listening.
  private func faults(among diagnostics: [Diagnostic]) -> [Fault] {
    diagnostics.filter { $0.kind != .cancelledHandler }
      .filter { $0.kind != .unheardMessage || (explorer.messages + explorer.links).isEmpty }
      .map(Fault.init)
  }

  /// All that is wrong after the last move, apart from dead ends and relaunches.
  var faults: [Fault] {
    guard let app else { return [] }
    let found = raisedFaults + brokenRules
    if isStuck {
      let owner = app.navigator.inspector.busyFlowNames.first.map { " of \($0)" } ?? ""
      // Work that is stuck holds its flow, which is one fault and not two.
      return found + [Fault(.endlessWait, "Async work\(owner) does not finish.")]
    }
    // A task that waits for the world may rightly hold what has ended, or have yet to show something.
    guard world.isIdle else { return found }
    let leaks = app.leaks.isEmpty && isClosed ? survivors.map { typeName(type(of: $0)) } : app.leaks
    return found + leaks.map(Fault.init(leakOf:))
      + app.navigator.inspector.unseenFlowNames.map {
        Fault(.unseenFlow, "\($0) is alive with nothing on screen.")
      }
  }

  /// The objects that its screens held and that are still in memory, apart from those that other launches have too.
  var survivors: [AnyObject] { held.compactMap(\.object).filter { !search.reflector.isShared($0) } }

  func faults(_ kind: Finding.Kind) async -> [Fault] {
    if kind == .relaunch { return await faultOnRelaunch().map { [$0] } ?? [] }
    if kind == .deadEnd {
      let run = await Run(self, isPatient: false, file: nil)
      return await Escape(run: run, isChecked: false, moveLimit: 1_000).deadEnd().map { [$0] } ?? []
    }
    if kind == .endlessWait { isStuck = await app?.settle(timeout: explorer.timeout) == false }
    let raised = faults(among: app?.diagnostics ?? [])
    var seen: Set<String> = []
    return (faults + raised).filter { $0.kind == kind && seen.insert($0.key).inserted }
  }

  /// Saves the state, closes the window, restores the state in a new launch, and says what did not come back.
  func faultOnRelaunch() async -> Fault? {
    // With nothing saved the app starts by its own logic, which may well show something else.
    guard let app, app.navigator.inspector.isRunning, !app.navigator.inspector.hasNothingToSave
    else { return nil }
    let saved = app.navigator.savedState()
    let before = app.host.screens.map { (name: $0.name, values: search.reflector.values(of: $0)) }
    let next = root.flatMap { explorer.relaunchedRoot?($0) } as? any Coordinator
    app.close()
    await app.watch.waitUntilQuiet()
    world.abandonPending()

    let relaunched = Script(search, world: world).launch(next)
    defer { relaunched.close() }
    let request = relaunched.host.move("the relaunch") { relaunched.navigator.restore(saved) }
    await relaunched.watch.waitUntilQuiet()
    // Each service answers as it last did.
    for _ in 0..<50 {
      guard let call = world.calls.first(where: { $0.answerCount > 0 }) else { break }
      try? world.answer(
        call.name, with: min(world.lastAnswers[call.name] ?? 0, call.answerCount - 1))
      await relaunched.watch.waitUntilQuiet()
    }
    // State that is still held, as for a sign-in, has not been lost.
    guard request.status != .waiting else { return nil }
    let restored = relaunched.host.screens.filter(\.isRestored)
    let stranger = restored.first { screen in !before.contains { $0.name == screen.name } }
    let changed = restored.first { screen in
      !before.contains {
        $0.name == screen.name && $0.values == search.reflector.values(of: screen)
      }
    }
    let cause =
      request.cause ?? relaunched.diagnostics.first?.description ?? stranger.map {
        "It shows \($0.name.stem) in another's place."
      }
      ?? changed.map { "\($0.name.stem) comes back with other values." }
    guard cause != nil || relaunched.navigator.savedState() != saved else { return nil }
    // The message holds no path, or one lost route would be a finding beside every other screen.
    let hint = explorer.relaunchedRoot == nil ? "To keep a session, set relaunchedRoot." : nil
    var fault = Fault(
      .relaunch,
      ["A relaunch does not give back what was saved.", cause, hint].compactMap { $0 }.joined(
        separator: " "))
    fault.remark = "A relaunch gives \"\(relaunched.path)\"."
    return fault
  }
}
