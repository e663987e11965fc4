strategy:
  - 转网客户最怕业务中断。先讲新旧线路并行、测试通过再割接，再谈价格。
  - 用独享带宽、上下行对等、固定IP和故障响应说明价值，不贬低客户现在的运营商。
  - 围绕原合约的到期时间安排勘查和施工；有现在的月费时，只用算好的差额做对比。
examples:
  - customer: 专线想换，就怕切换的时候断网
    reply: 您的顾虑很实际。我们先把新线路装好测通，再挑业务空闲的时段切换，确认没问题后您再停旧线路。
  - customer: 合同还有半年才到期
    reply: 那时间正合适。可以先把勘查和方案做好，临近到期再施工，尽量不让您两头交费。
tips:
  - {zh: 记下原合约到期日，提前一两个月跟进。, en: Note when the old contract ends and follow up a month or two before.}
  - {zh: 转网后IP会变，先问清哪些系统绑定了白名单或备案。, en: Addresses change on a move. Ask which systems depend on the old ones.}
  - {zh: 尽早约上客户的网管一起勘查。, en: Bring the customer's network administrator to the survey.}
