# Defines what src/base/platform_*.hpp declare.
if(PARLOUR_PROGRAM)
  parlour_library(parlour_platform CORE FOLDERS platform USES parlour_base
    HIDES ICU::uc ICU::i18n sodium::sodium)
endif()
