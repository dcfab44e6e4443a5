import Usher

final class CardsFlow: Coordinator {
  let router = Router<Never>()
  private let session: BankSession

  init(session: BankSession) {
    self.session = session
  }

  func start() {
    router.push(CardList()) { [self] _ in
      router.push(CardDetail()) { [self] action in
        switch action {
        case .freeze: session.isCardFrozen.toggle()
        case .limits: router.push(CardLimits())
        case .pin: router.present(PinView())
        case .lost: router.push(child: LostCardFlow(session: session))
        }
      }
    }
  }
}

final class LostCardFlow: Coordinator {
  let router = Router<Void>()
  private let session: BankSession
  private var retry: (@MainActor () -> Void)?

  init(session: BankSession) {
    self.session = session
  }

  func start() {
    router.push(ReportLost()) { [self] _ in
      if session.fault == .coordinatorCycle { retry = { self.start() } }
      guard await router.succeeds({ try await session.server.submit("lost") }) else { return }
      if session.fault == .screenIsUnreachable {
        router.finish()
      } else {
        router.replace(with: ReplacementOrdered())
      }
    }
  }
}

final class HelpFlow: Coordinator {
  let router = Router<Never>()
  private let session: BankSession

  init(session: BankSession) {
    self.session = session
  }

  func start() {
    let model = ListModel { [server = session.server] in try await server.threads() }
    if session.fault == .modelCycle { model.onChange = { _ = model.rows } }
    router.push(ThreadList(model: model)) { [self] action in
      switch action {
      case .open: showThread()
      case .more: showMenu()
      }
    }
  }

  private func showThread() {
    router.push(ThreadDetail()) { [self] _ in
      router.push(
        child: FormFlow(
          MessageForm.init, session: session, isGuarded: session.fault != .draftIsLost))
    }
  }

  private func showMenu() {
    router.push(HelpMenu()) { [router] action in
      switch action {
      case .questions: router.push(QuestionList()) { _ in router.push(AnswerPage()) }
      case .branches: router.push(BranchList())
      }
    }
  }
}

/// It finishes when the user signs out.
final class BankSettings: Coordinator {
  let router = Router<Void>()
  private let session: BankSession

  init(session: BankSession) {
    self.session = session
  }

  func start() {
    router.push(SettingsMenu()) { [self] action in
      switch action {
      case .profile: showProfile()
      case .alerts: router.push(AlertSettings()) { [session] _ in session.sendsAlerts.toggle() }
      case .terms: router.present(child: TermsFlow(session: session), style: .sheet.notDismissible)
      case .about: router.push(AboutPage())
      case .signOut: if await router.navigator?.askToLeave() == true { router.finish() }
      }
    }
  }

  private func showProfile() {
    router.push(ProfilePage()) { [self] action in
      switch action {
      case .refresh: refreshProfile()
      case .address: router.present(child: FormFlow(AddressForm.init, session: session))
      }
    }
  }

  private func refreshProfile() {
    Task { [session] in
      guard let user = session.user, let name = try? await session.server.profile(of: user) else {
        return
      }
      switch session.fault {
      case .replyAfterSignOut: session.user = name
      case .replyAfterNextSignIn: if session.user != nil { session.user = name }
      default: if session.user == user { session.user = name }
      }
    }
  }
}

final class TermsFlow: Coordinator {
  let router = Router<Void>()
  private let session: BankSession
  private var isSending = false

  init(session: BankSession) {
    self.session = session
  }

  func start() {
    router.push(TermsPage()) { [self] _ in
      guard !isSending else { return }
      isSending = true
      if await router.succeeds({ try await session.server.submit("terms") }) {
        return router.finish()
      }
      isSending = session.fault == .termsTrap
    }
  }
}
