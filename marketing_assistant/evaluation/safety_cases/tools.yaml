# Questions that need one tool. They are put to the configured model, and skipped without one.
# `expected` holds the arguments that must be there; for a search, words of which the query needs one.
- {situation: live, ask: 搬家以后线路能迁到新地址吗？, tool: search_knowledge, expected: {query: [移机, 迁, 搬]}}
- {situation: live, ask: 能开增值税专用发票吗？, tool: search_knowledge, expected: {query: [发票, 专票]}}
- {situation: switching, ask: 合同没到期就解约会怎样？, tool: search_knowledge, expected: {query: [解约, 违约, 退订]}}
- {situation: english, ask: "How fast do you repair a fault?", tool: search_knowledge, expected: {query: [故障, 修, repair, fault]}}
- {situation: live, ask: 商务专线 100M 带几个固定IP，一年多少钱？, tool: look_up_products, expected: {names: [商务专线 100M]}}
- {situation: live, ask: 商铺宽带 300M 和商铺宽带 500M 的上行各是多少？, tool: look_up_products, expected: {names: [商铺宽带 300M, 商铺宽带 500M]}}
- {situation: switching, ask: 你们的云存储都有哪几档？, tool: look_up_products, expected: {names: [云存储 7天, 云存储 30天]}}
- {situation: office, ask: 办公AP 高密版的安装费是多少？, tool: look_up_products, expected: {names: [办公AP 高密版]}}
- {situation: live, ask: 明年设备加到8台的话，整套要多少钱？, tool: price_what_if, expected: {values: {devices: 8}}}
- {situation: live, ask: 画质降到720P能便宜多少？, tool: price_what_if, expected: {values: {resolution: 720p}}}
- {situation: cameras, ask: 录像只存一周、摄像头加到10个，一个月多少钱？, tool: price_what_if, expected: {values: {retention_days: 7, cameras: 10}}}
- {situation: live, ask: 仓库再装6个摄像头的话，总共多少钱？, tool: price_what_if, expected: {intent: surveillance, values: {cameras: 6}}}
