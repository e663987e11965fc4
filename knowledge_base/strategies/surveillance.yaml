strategy:
  - 先了解装监控是为了防盗、管理还是应付检查，再谈清晰度和保存天数。
  - 云存储的价值是设备坏了、被拿走了录像也还在，而且手机随时能看。
  - 说明费用分线路和按路计费的存储两部分；行业的留存要求请客户向主管部门确认，不替客户下结论。
examples:
  - customer: 用硬盘录像机不就行了
    reply: 硬盘也能用，只是坏了或被人拿走，录像就没了。存在云端不怕这些，人在外地也能用手机回看。
  - customer: 不知道录像该存多久
    reply: 主要看您一般隔多久才会发现问题。日常看店存一周左右就够，要月底对账的建议存满一个月。
tips:
  - {zh: 问清现有摄像头的品牌型号，能利旧就更容易成交。, en: Ask for the models of existing cameras. Reusing them helps the sale.}
  - {zh: 请客户确认所在行业对录像留存天数的要求。, en: Have the customer check their trade's retention rules.}
  - {zh: 报价不含摄像头硬件，要提前说明。, en: Say early that camera hardware is not in the quote.}
