strategy:
  - 先弄清客户想换的原因是慢、贵还是报修难，再针对这一点介绍。
  - 用收银、接单、顾客上网这些日常经营的事来讲，少用术语，不贬低客户现在的运营商。
  - 强调先装新的再停旧的，不影响营业；够用就好，不硬推高档位。
examples:
  - customer: 店里的网一到饭点就慢
    reply: 饭点顾客多，大家和收银机挤一条网就容易慢。把带宽配够，再把收银和顾客Wi-Fi分开，高峰期收款就顺了。
  - customer: 换宽带太麻烦了
    reply: 不用您跑营业厅，我们上门办理，挑店里不忙的时候安装。新宽带通了您再停旧的，不耽误营业。
tips:
  - {zh: 请客户拍一张现在的账单，方便逐项对比。, en: Ask for a photo of the current bill to compare.}
  - {zh: 问清原宽带是否绑了手机套餐，解约有没有违约金。, en: Check whether the old line is bundled or has an exit fee.}
  - {zh: 把安装约在门店不忙的时段。, en: Book the installation for a quiet hour.}
