import Observation

/// A fault that can be planted in the bank app, one at a time.
enum BankFault: String, CaseIterable {
  case linkSkipsSignIn, secondTapCharges, retryCharges, spinnerStays
  case replyAfterBack, replyAfterSignOut, replyAfterNextSignIn
  case lockCanBeLeft, draftIsLost, cacheOutlivesUser
  case coordinatorCycle, modelCycle, termsTrap, wrongTransactionRestored, screenIsUnreachable
}

struct BankAccount: Equatable, Sendable {
  let id: Int
  let owner: String
}

/// The bank's API.
protocol BankServer: Sendable {
  func signIn(_ user: String) async throws
  func verifyCode() async throws
  func profile(of user: String) async throws -> String
  func accounts(of user: String) async throws -> [BankAccount]
  func payees() async throws -> [String]
  func threads() async throws -> [String]
  func statement() async throws
  func pay(order: Int, key: Int) async throws
  func submit(_ form: String) async throws
}

/// What every flow shares.
@MainActor @Observable
final class BankSession {
  let server: any BankServer
  let clock: any Clock<Duration>
  let fault: BankFault?
  var user: String?
  var isLocked = false
  var cachedAccounts: [BankAccount] = []
  var isCardFrozen = false
  var sendsAlerts = true
  private var lastID = 0

  init(server: any BankServer, clock: any Clock<Duration>, fault: BankFault?) {
    self.server = server
    self.clock = clock
    self.fault = fault
  }

  func makeID() -> Int {
    lastID += 1
    return lastID
  }
}

/// The rows of a list, which its view loads on appearing.
@MainActor @Observable
final class ListModel<Row: Sendable> {
  private(set) var rows: [Row]
  private(set) var isLoading = false
  var onChange: (@MainActor () -> Void)?
  private let keepsSpinning: Bool
  private let fetch: @MainActor () async throws -> [Row]

  init(
    rows: [Row] = [], keepsSpinning: Bool = false,
    fetch: @escaping @MainActor () async throws -> [Row]
  ) {
    self.rows = rows
    self.keepsSpinning = keepsSpinning
    self.fetch = fetch
  }

  func load() {
    guard !isLoading else { return }
    isLoading = true
    Task {
      let loaded = try? await fetch()
      rows = loaded ?? rows
      isLoading = loaded == nil && keepsSpinning
      onChange?()
    }
  }
}

/// The text of a form, which its view edits.
@MainActor @Observable
final class FormModel {
  var text = ""
}
