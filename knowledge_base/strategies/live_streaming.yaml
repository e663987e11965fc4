strategy:
  - 直播看的是上行，不是下行。先讲清同时推流的设备需要多少上行，再介绍产品。
  - 把稳定和生意联系起来：卡顿会让观众离开，投流的钱也跟着浪费。不夸大，不承诺绝对不卡。
  - 客户有扩播或大促计划时，顺带说明上一档能多带几路；预算紧时，先保证主力直播间。
examples:
  - customer: 我们做带货，晚上一开播就卡
    reply: 晚上卡多半是上行不够，普通宽带的上行小，高峰期还要和别人挤。按您同时开播的设备把上行配足，画面就稳多了。
  - customer: 家里的千兆宽带不能播吗
    reply: 千兆说的是下行，推流用的是上行。一台手机播通常够用，几台同时播就容易掉帧，建议按设备数来配。
tips:
  - {zh: 请客户在开播时段测一次上行，用实测结果说话。, en: "Ask for an uplink test during a stream, and argue from the result."}
  - {zh: 问问近期有没有大促或新增直播间的计划。, en: Ask about coming sales events or new rooms.}
  - {zh: 提醒客户推流设备尽量插网线。, en: Suggest cabling the streaming devices.}
