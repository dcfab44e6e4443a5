import Usher
import UsherTesting

// All that a test of the bank app has to write.

private struct Offline: Error {}

/// An actor, as a real client would be.
private actor StubBankServer: BankServer {
  private let world: TestWorld
  private let ledger: BankLedger

  init(_ world: TestWorld, ledger: BankLedger) {
    self.world = world
    self.ledger = ledger
  }

  func signIn(_ user: String) async throws { try await world.reply("signIn", orThrow: Offline()) }
  func verifyCode() async throws { try await world.reply("verify", orThrow: Offline()) }
  func statement() async throws { try await world.reply("statement", orThrow: Offline()) }
  func submit(_ form: String) async throws { try await world.reply("submit", orThrow: Offline()) }

  func profile(of user: String) async throws -> String {
    try await world.reply("profile", with: [user], orThrow: Offline())
  }

  func accounts(of user: String) async throws -> [BankAccount] {
    try await world.reply("accounts", with: [[BankAccount(id: 1, owner: user)]], orThrow: Offline())
  }

  func payees() async throws -> [String] {
    try await world.reply("payees", with: [["Landlord"], []], orThrow: Offline())
  }
  func threads() async throws -> [String] {
    try await world.reply("threads", with: [["Welcome"]], orThrow: Offline())
  }

  func pay(order: Int, key: Int) async throws {
    // The money moves even if the answer is lost.
    await ledger.charge(order, key: key)
    try await world.reply("pay", orThrow: Offline())
  }
}

@MainActor
private final class BankLedger {
  private(set) var keys: [Int: Set<Int>] = [:]

  func charge(_ order: Int, key: Int) { keys[order, default: []].insert(key) }
}

@MainActor
func makeBankExplorer(_ fault: BankFault?) -> Explorer<BankApp> {
  var ledger = BankLedger()
  var explorer = Explorer { world in
    ledger = BankLedger()
    return BankApp(
      session: BankSession(
        server: StubBankServer(world, ledger: ledger), clock: world.clock, fault: fault))
  }
  explorer.links = ["bank://accounts/1", "bank://payees"]
  explorer.event("expire") { $0.signOut() }
  explorer.event("background") { $0.lock() }
  explorer.onAppear(AccountList.self) { $0.model.load() }
  explorer.onAppear(PayeeList.self) { $0.model.load() }
  explorer.onAppear(ThreadList.self) { $0.model.load() }
  explorer.move("describe the dispute", on: DisputeForm.self) { $0.model.text = "Not mine" }
  explorer.move("name the payee", on: PayeeForm.self) { $0.model.text = "Cy" }
  explorer.move("write a message", on: MessageForm.self) { $0.model.text = "Hello" }
  explorer.move("type an address", on: AddressForm.self) { $0.model.text = "Mill Lane" }
  explorer.expectedScreens = ["PaymentReceipt", "ReplacementOrdered"]
  explorer.relaunches = true
  explorer.relaunchedRoot = { old in
    let session = BankSession(server: old.session.server, clock: old.session.clock, fault: fault)
    session.user = old.session.user
    return BankApp(session: session)
  }

  explorer.require("Signed in exactly when the tabs are up") { state in
    (state.root?.session.user != nil) == state.path.contains(": ")
  }
  explorer.require("One charge for each order") { _ in
    ledger.keys.values.allSatisfy { $0.count == 1 }
  }
  explorer.require("No idle spinner") { state in
    state.screen(AccountList.self)?.model.isLoading != true || state.pending.contains("accounts")
  }
  explorer.require("A statement opens from its list") { state in
    !state.path.contains("StatementView") || state.path.contains("StatementList > StatementView")
  }
  explorer.require("The lock stays up") {
    $0.root?.session.isLocked != true || $0.path.contains("^ LockScreen")
  }
  explorer.require("Only the user's own accounts") { state in
    state.screen(AccountList.self)?.model.rows.allSatisfy {
      $0.owner == state.root?.session.user || state.root?.session.user == nil
    } != false
  }
  explorer.require(
    "A message is kept",
    before: { $0.path.hasSuffix("MessageForm") && $0.screen(MessageForm.self)?.model.text != "" }
  ) { state in
    state.screen(MessageForm.self) != nil || state.path.contains("SentBanner")
      || state.root?.session.user == nil
  }
  return explorer
}

extension BankFault {
  /// Words that the report must have in a finding or a gap.
  var sign: String {
    switch self {
    case .linkSkipsSignIn, .replyAfterSignOut: "Signed in exactly"
    case .secondTapCharges, .retryCharges: "One charge"
    case .spinnerStays: "No idle spinner"
    case .replyAfterBack: "A statement opens"
    case .lockCanBeLeft: "The lock stays up"
    case .draftIsLost: "A message is kept"
    case .cacheOutlivesUser, .replyAfterNextSignIn: "own accounts"
    case .coordinatorCycle: "LostCardFlow has ended"
    case .modelCycle: "ListModel<String> has ended"
    case .termsTrap: "From TermsPage"
    case .wrongTransactionRestored: "TransactionDetail comes back with other values"
    case .screenIsUnreachable: "ReplacementOrdered"
    }
  }
}
