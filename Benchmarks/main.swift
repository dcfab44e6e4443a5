import Foundation

let benchmarks: KeyValuePairs<String, @MainActor () async throws -> Void> = [
  "memory": benchmarkMemory, "flows": benchmarkChildFlows, "modals": benchmarkModals,
  "growth": benchmarkGrowth, "tabs": benchmarkTabs, "teardown": benchmarkTeardown,
  "links": benchmarkLinks,
  "clinic": benchmarkClinic,
  "restoration": benchmarkRestoration, "exploring": benchmarkExploring, "bank": benchmarkBank,
  "bank-faults": benchmarkBankFaults, "bank-seeds": benchmarkBankSeeds,
  "shared-state": benchmarkSharedState, "market-faults": benchmarkMarketFaults,
  "gym-faults": benchmarkGymFaults,
]
let chosen: [String] = Array(CommandLine.arguments.dropFirst())
guard Set(chosen).isSubset(of: benchmarks.map(\.key)) else {
  print("Usage: usher-bench [\(benchmarks.map(\.key).joined(separator: " | "))]...")
  exit(2)
}
for (name, run) in benchmarks where chosen.isEmpty || chosen.contains(name) {
  do {
    try await run()
  } catch {
    print("The benchmark \(name) went wrong: \(error)")
    exit(1)
  }
}
