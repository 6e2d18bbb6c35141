<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-inarow">
    <comment>Inarow game</comment>
    <sub-class-of type="application/json"/>
    <icon name="inarow"/>
    <glob pattern="*.inarow"/>
  </mime-type>
</mime-info>
