<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mcdesk">
    <comment>mcdesk tournament</comment>
    <sub-class-of type="application/json"/>
    <icon name="mcdesk"/>
    <glob pattern="*.mcdesk"/>
  </mime-type>
  <mime-type type="application/x-mcdesk-lesson">
    <comment>mcdesk lesson</comment>
    <sub-class-of type="application/json"/>
    <icon name="mcdesk"/>
    <glob pattern="*.mclesson"/>
  </mime-type>
</mime-info>
