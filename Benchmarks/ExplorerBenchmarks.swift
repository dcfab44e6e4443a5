import ExampleFlows
import Foundation
import Usher
import UsherTesting

@MainActor
func benchmarkExploring() async throws {
  for app in ExampleApp.all where app.name != "steps" {
    var explorer = Explorer(app.makeRoot)
    if app.name == "mail" { explorer.messages = ["mail://signed-in#token=abc"] }
    let isLarge = app.name == "shop" || app.name == "mail"
    _ = try await measure(explorer, named: app.name, rounds: isLarge ? 1 : 7)
  }
  let one = try await measure(Explorer { GeneratedApp(tabs: 1) }, named: "1 tab", rounds: 3)
  let five = try await measure(Explorer { GeneratedApp(tabs: 5) }, named: "5 tabs", rounds: 3)
  try WrongResult.unless(one.screens.count == 12 && five.screens.count == 60, "exploring")
  report(
    "Moves for 5 tabs and 60 screens", Double(five.moveCount), "moves",
    ratio: (Double(one.moveCount), "1 tab"))
  try await findPlantedFaults()
  _ = try await measure(Explorer { MarketApp() }, named: "market", rounds: 3)
}

@MainActor
func benchmarkMarketFaults() async throws {
  var market = Explorer { MarketApp(hasFaults: true) }
  market.require("Passcode comes first") { !$0.hasShown("Payment") || $0.hasShown("Passcode") }
  for seed in 1...5 as ClosedRange<UInt64> {
    try await findFiveFaults(with: market, named: "market", seed: seed)
  }
}

/// The sound bank app alone, which is the figure to take in a debug build too.
@MainActor
func benchmarkBank() async throws {
  let start = clock()
  let found = await makeBankExplorer(nil).explore()
  try WrongResult.unless(found.passed, "the bank: \(found)")
  report(
    "Explore the bank, \(found.screens.count) screens, \(found.moveCount) moves",
    Double(clock() - start) / 1_000, "ms of CPU")
}

/// Each planted fault on five seeds.
@MainActor
func benchmarkBankFaults() async throws {
  for fault in BankFault.allCases {
    var longest = 0
    for seed in 1...5 as ClosedRange<UInt64> {
      let found = await makeBankExplorer(fault).explore(seed: seed)
      let finding = found.findings.first { $0.message.contains(fault.sign) }
      try WrongResult.unless(
        finding != nil || found.gaps.contains { $0.contains(fault.sign) },
        "\(fault), seed \(seed): \(found)")
      longest = max(longest, finding?.code.count { !$0.hasPrefix("await") } ?? 0)
    }
    report("Found \(fault) on 5 seeds, within", Double(longest), "moves")
  }
}

@MainActor
func benchmarkBankSeeds() async throws {
  for seed in 1...20 as ClosedRange<UInt64> {
    let found = await makeBankExplorer(nil).explore(seed: seed)
    try WrongResult.unless(found.passed, "the sound bank, seed \(seed): \(found)")
  }
  report("The sound bank passes on", 20, "seeds")
}

/// How often each planted fault is found. Some are beyond what the explorer covers, so a miss is only counted.
@MainActor
func benchmarkGymFaults() async throws {
  let sound = await makeGymExplorer(nil).explore()
  try WrongResult.unless(sound.passed, "the sound gym: \(sound)")
  for fault in GymFault.allCases {
    var count = 0
    for seed in 1...5 as ClosedRange<UInt64> {
      let found = await makeGymExplorer(fault).explore(seed: seed)
      if found.findings.contains(where: { $0.message.contains(fault.sign) }) { count += 1 }
    }
    report("Found \(fault), of 5 seeds on", Double(count), "seeds")
  }
}

@MainActor
func benchmarkSharedState() async throws {
  let one = try await measure(
    Explorer { WideApp(tabs: 1, screensPerTab: 12) }, named: "1 wide tab", rounds: 1)
  let five = try await measure(
    Explorer { WideApp(screensPerTab: 12) }, named: "5 wide tabs", rounds: 1)
  report(
    "Moves for 5 tabs with shared state", Double(five.moveCount), "moves",
    ratio: (Double(one.moveCount), "1 tab"))
  for seed in 1...5 as ClosedRange<UInt64> {
    let found = await Explorer { WideApp(screensPerTab: 12, hasFault: true) }.explore(seed: seed)
    try WrongResult.unless(
      found.findings.map(\.kind) == [.warning],
      "two switches and a full cart, seed \(seed): \(found)")
  }
  let large = Explorer { WideApp(screensPerTab: 120) }
  let found = try await measure(large, named: "600 screens", rounds: 1)
  try WrongResult.unless(found.screens.count == 600, "600 screens")
  let before = try heapInUse()
  _ = await large.walk(moves: 4 * found.moveCount)
  report("Growth over four times as many moves", Double(try heapInUse() - before) / 1_024, "KiB")
}

/// One fault in each tab. The fifth tab's review must not be skipped, as a switch in the first allows.
@MainActor
private func findPlantedFaults() async throws {
  var explorer = Explorer { GeneratedApp(tabs: 5, hasFaults: true) }
  explorer.require("Review comes first") { !$0.hasShown("Passcode 5") || $0.hasShown("Review 5") }
  try await findFiveFaults(with: explorer, named: "5 tabs")
}

@MainActor
private func findFiveFaults<Root>(
  with explorer: Explorer<Root>, named name: String, seed: UInt64 = 1
) async throws {
  let start = ContinuousClock.now
  let found = await explorer.explore(seed: seed)
  let time = ContinuousClock.now - start
  let kinds = Set(found.findings.map(\.kind))
  try WrongResult.unless(
    found.isComplete && kinds == [.leak, .deadEnd, .refusal, .warning, .invariant],
    "planted faults: \(found)")
  report("Find 5 faults in \(name), \(found.moveCount) moves", time / .milliseconds(1), "ms")
  report("Longest replay", Double(found.findings.map(\.code.count).max() ?? 0), "lines")
}

@MainActor
private func measure<Root>(_ explorer: Explorer<Root>, named name: String, rounds: Int) async throws
  -> ExplorationReport
{
  var start = ContinuousClock.now
  let found = await explorer.explore()
  var best = ContinuousClock.now - start
  try WrongResult.unless(found.passed, "exploring \(name): \(found)")
  for _ in 1..<rounds {
    start = .now
    _ = await explorer.explore()
    best = min(best, .now - start)
  }
  report("Explore \(name), \(found.moveCount) moves", best / .milliseconds(1), "ms")
  return found
}
