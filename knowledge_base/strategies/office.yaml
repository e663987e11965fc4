strategy:
  - 把线路和Wi-Fi作为一个整体来讲：带宽按人数算，AP按面积配。
  - 从员工的体验切入，比如会议不断线、角落有信号；没有专职网管的客户，重点讲上门调试和维护。
  - 正在装修或搬家的客户，建议尽早勘查布线，并为以后加人留出余量。
examples:
  - customer: 办公室里面几间屋子总是没信号
    reply: 一台路由器很难穿过几道墙。按面积布几个吸顶AP，大家走到哪儿都连着同一个Wi-Fi，里面的房间也能覆盖到。
  - customer: 我们公司没有懂网络的人
    reply: 这个您放心，从勘查、安装到调试都由工程师上门完成，以后有问题直接报修就行。
tips:
  - {zh: 要一张平面图，隔断多的办公室可能要多配AP。, en: Ask for a floor plan. Many walls may need more access points.}
  - {zh: 问清入驻日期，布线最好赶在吊顶封板前。, en: Ask for the move-in date. Cabling is easiest before the ceiling closes.}
  - {zh: 顺便了解一年内的招人计划。, en: Ask about hiring plans for the year.}
